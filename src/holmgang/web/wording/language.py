"""Which language a request asks for."""

from collections.abc import Iterator
from contextlib import suppress

from fastapi import Request

from holmgang.core.errors import InputError
from holmgang.report.translation import language


def wanted_languages(request: Request) -> Iterator[str]:
    yield request.query_params.get("lang", "")
    for part in request.headers.get("accept-language", "").split(","):
        code = part.partition(";")[0].strip()
        yield "nb" if code.lower().startswith("nn") else code


def language_of(request: Request) -> str:
    for code in wanted_languages(request):
        with suppress(InputError):
            return language(code)
    return "en"
