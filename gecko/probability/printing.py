"""Exact numbers as text. No float is involved, so size is no obstacle."""

from collections.abc import Sequence
from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

FOLD_LENGTH = 24

_PRINTABLE_BITS = 14_000  # A little under 4,300 digits.


def digits(n: int) -> str:
    """All the digits of `n`; `str` refuses more than 4,300."""
    return str(n) if n.bit_length() < 2000 else _long_digits(n)


@lru_cache(maxsize=16)  # The fractions in one table tend to share a denominator.
def _long_digits(n: int) -> str:
    exact = Context(MAX_PREC, Emax=MAX_EMAX)

    def convert(n: int) -> Decimal:
        """By halves, since Decimal multiplies long numbers far faster than it converts them."""
        if n.bit_length() <= 4096:
            return Decimal(n)
        half = n.bit_length() // 2
        return exact.fma(convert(n >> half), exact.power(2, half), convert(n & (1 << half) - 1))

    return str(convert(n))


def ratio(x: Fraction | int) -> str:
    """`x` in full, as `56/75` or `3`."""
    top = digits(x.numerator)
    return top if x.denominator == 1 else f"{top}/{digits(x.denominator)}"


class LongFraction(Fraction):
    """A fraction that prints in full although it has more digits than Python will print."""

    __slots__ = ()

    def __str__(self) -> str:
        return ratio(self)

    def __repr__(self) -> str:
        return f"Fraction({digits(self.numerator)}, {digits(self.denominator)})"


def printable(x: Fraction) -> Fraction:
    """`x`, in a form that `print` accepts however long it is."""
    bits = max(x.numerator.bit_length(), x.denominator.bit_length())
    return LongFraction(x) if bits > _PRINTABLE_BITS else x


def fold(text: str, length: int = FOLD_LENGTH) -> str:
    """A number or fraction with the middle of each long part left out.

    >>> fold(f"1/{7**50}")
    '1/179846…251249 (43 digits)'
    """
    if len(text) <= length:
        return text
    return "/".join(
        part if len(part) <= length else f"{part[:6]}…{part[-6:]} ({len(part):,} digits)"
        for part in text.split("/")
    )


def significant(x: Fraction | int | float, count: int = 15) -> str:
    """`x` to `count` significant digits, however small or large it is.

    >>> significant(Fraction(1, 3), 3), significant(Fraction(1, 7**1000), 3)
    ('0.333', '7.98e-846')
    """
    top, bottom = x.as_integer_ratio()
    # Dividing as integers spares converting two long numbers to decimal.
    shift = count + 20 + (bottom.bit_length() - top.bit_length()) * 30103 // 100000
    scaled = top * 10**shift // bottom if shift >= 0 else top // (bottom * 10**-shift)
    context = Context(count, ROUND_HALF_UP, MIN_EMIN, MAX_EMAX)
    rounded = context.scaleb(scaled, -shift).normalize(context)
    return f"{rounded:f}" if -5 < rounded.adjusted() < count else f"{rounded:e}"


def decimal(x: Fraction | int | float, places: int = 3, trim: bool = True) -> str:
    """`x` rounded half up, with thousands separators. Only zero prints as zero.

    >>> decimal(Fraction(4300, 3), 2), decimal(Fraction(1, 649740)), decimal(Fraction(-1, 2))
    ('1,433.33', '1.54e-6', '-0.5')
    """
    return _decimal(*x.as_integer_ratio(), places, trim)


def _decimal(top: int, bottom: int, places: int, trim: bool) -> str:
    scaled = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    if (top and not scaled) or scaled >= 10 ** (FOLD_LENGTH + places):
        return significant(Fraction(top, bottom), 3)
    whole, part = divmod(scaled, 10**places)
    text = f"{'-' if top < 0 else ''}{whole:,}"
    if not places:
        return text
    text = f"{text}.{part:0{places}}"
    return text.rstrip("0").rstrip(".") if trim else text


def percent(x: Fraction | int | float, places: int = 2) -> str:
    """`x` as a percentage. Only 0 prints as 0%, and only 1 as 100%.

    >>> percent(Fraction(56, 75)), percent(Fraction(3, 10)), percent(Fraction(1, 4165))
    ('74.67%', '30%', '0.024%')
    """
    top, bottom = x.as_integer_ratio()
    top *= 100
    while 0 < places < 5 and 0 < abs(top) * 10**places < 10 * bottom:
        places += 1  # Rare events keep two significant digits.
    text = _decimal(top, bottom, places, trim=top * 10**places % bottom == 0)
    if top < 100 * bottom and text.partition(".")[0] == "100":
        return f">{decimal(100 - Fraction(1, 10**places), places)}%"
    return f"{text}%"


def columns(rows: Sequence[Sequence[str]]) -> str:
    """Rows of text as aligned columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
