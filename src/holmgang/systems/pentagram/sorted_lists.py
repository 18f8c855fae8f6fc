"""Lists of numbers in rising order. Compiled, these are quicker than calls to `bisect`."""

from __future__ import annotations

from mypy_extensions import i64


# inline
def count_below(numbers: list[int], number: i64) -> i64:
    first: i64 = 0
    end: i64 = len(numbers)
    while first < end:
        middle = (first + end) >> 1
        if i64(numbers[middle]) < number:
            first = middle + 1
        else:
            end = middle
    return first


# inline
def contains(numbers: list[int], number: i64) -> bool:
    place = count_below(numbers, number)
    return place < len(numbers) and i64(numbers[place]) == number


def add(numbers: list[int], number: i64) -> None:
    place = count_below(numbers, number)
    if place == len(numbers):
        numbers.append(number)
    elif i64(numbers[place]) != number:
        numbers.insert(place, number)


def discard(numbers: list[int], number: i64) -> None:
    place = count_below(numbers, number)
    if place < len(numbers) and i64(numbers[place]) == number:
        numbers.pop(place)
