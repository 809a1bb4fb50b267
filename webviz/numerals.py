"""Integers of any size as text. `str` and `int` refuse more than 4,300 digits; Decimal does not."""

from decimal import Decimal


def to_digits(number: int) -> str:
    return str(number) if number.bit_length() < 2_000 else format(Decimal(number), "f")


def from_digits(digits: str) -> int:
    return int(Decimal(digits))


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "step"), counted(1568, "word")
    ('1 step', '1,568 words')
    """
    return f"{Decimal(number):,f} {noun}{'' if number == 1 else 's'}"
