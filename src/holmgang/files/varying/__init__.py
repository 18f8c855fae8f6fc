"""Changing numbers, rulings and tactics of an encounter by name, as its writer would."""
