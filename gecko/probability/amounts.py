"""Read chips and money as people write them, exactly."""

import re
from collections.abc import Sequence
from fractions import Fraction

from gecko.probability.errors import InputError, quote
from gecko.probability.numbers import MAX_NUMBER_LENGTH, NumberLike, parse_number

MAX_AMOUNT = 10**18

_SCALES = {
    **dict.fromkeys(["k", "thousand"], 10**3),
    **dict.fromkeys(["m", "mm", "mil", "mio", "million"], 10**6),
    **dict.fromkeys(["b", "bn", "billion"], 10**9),
}
_SIGN = "[$€£¥₹₽₩₺₪₱₫₴฿₮]"
_CODE = "usdt?|eur|gbp|cad|aud|nzd|chf|sek|nok|dkk|pln|czk|huf|brl|mxn|inr|jpy|cny|rub|kr|zł|kč"
_UNIT = rf"{_SIGN}|{_CODE}|euros?|dollars?|(?:in )?chips|bbs?"
# A lone "B" after a space is more likely a player than a billion.
_SCALE = "|".join(scale if scale == "b" else rf"\s?{scale}" for scale in _SCALES)


def amount_pattern(gaps: str) -> str:
    """The grammar of an amount, in which any character of `gaps` may set off thousands."""
    digits = (
        rf"[1-9]\d{{0,2}}(?:[{gaps}'’]\d{{3}})+(?:[.,]\d+)?"
        r"|(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?"
        r"|[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?"
        r"|\d+/\d+"
        r"|(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[+-]?\d{1,2})?"
    )
    return (
        rf"(?P<sign>[-+−]?)(?:(?P<before>(?:us|ca?|au?|nz|hk|r|t)?{_SIGN}|{_CODE})\s*)?"
        rf"(?P<inner_sign>[-−]?)(?P<digits>{digits})(?:[.,]-)?"
        rf"(?P<scale>{_SCALE})?(?:\s*(?P<after>%|{_UNIT}))?"
    )


AMOUNT = re.compile(amount_pattern(r"\s"), re.IGNORECASE)


def parse_amount(value: NumberLike, name: str = "An amount") -> Fraction:
    """An exact amount from `8600`, `$8,600`, `8.55M`, `19k` or `1.234,50 €`.

    Args:
        value: A number, or its text.
        name: What the amount is, to open the message if it is negative.

    >>> parse_amount("$8,600"), parse_amount("8.55M")
    (Fraction(8600, 1), Fraction(8550000, 1))
    """
    (amount,) = read_amounts([value])
    if amount < 0:
        raise InputError(f"{name} cannot be negative, and {quote(value)} is.")
    return amount


def read_amounts(values: Sequence[NumberLike]) -> list[Fraction]:
    """Signed amounts from one source, where `2,50` settles what `1.500` beside it means."""
    found = {i: _match(value, i) for i, value in enumerate(values) if isinstance(value, str)}
    _check_one_unit(list(found.values()))
    marks = {_decimal_mark(match["digits"]) for match in found.values()} - {None}
    amounts = [
        _value(found[i], marks) if i in found else parse_number(value)
        for i, value in enumerate(values)
    ]
    for value, amount in zip(values, amounts, strict=True):
        if abs(amount.numerator) > MAX_AMOUNT * amount.denominator:
            raise InputError(f"{quote(value)} is too large: the limit is 10^18.")
    return amounts


def _match(text: str, index: int) -> re.Match[str]:
    text = text.strip().strip("\ufeff\u200b").removeprefix("'")
    if not text:
        raise InputError("Enter an amount, such as 8600, $8,600 or 8.55M.", index=index)
    if len(text) > MAX_NUMBER_LENGTH:
        raise InputError(f"{quote(text)} is too long for an amount.", index=index)
    if not (match := AMOUNT.fullmatch(text)):
        message = f"{quote(text)} is not an amount. Try a form like 8600, $8,600 or 8.55M."
        raise InputError(message, index=index)
    return match


def _check_one_unit(matches: list[re.Match[str]]) -> None:
    """Refuse dollars beside euros, and percentages or big blinds beside plain amounts."""
    signs = {sign[0]: m[0] for m in matches if (sign := re.search(_SIGN, m[0]))}
    measures = {
        unit if (unit := (m["after"] or "")[:2].lower()) in ("%", "bb") else "": m[0]
        for m in matches
        if m["digits"] != "0"
    }
    for examples in signs, measures:
        if len(examples) > 1:
            one, other, *_ = map(quote, examples.values())
            raise InputError(f"{one} and {other} are in different units. Use one throughout.")


def _decimal_mark(digits: str) -> str | None:
    """The decimal mark that `digits` must be using, or None if it could be either."""
    marks: list[str] = re.findall("[.,]", digits)
    if not marks or re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
        return None
    if len(marks) > 1 and len(set(marks)) == 1:
        return "," if marks[0] == "." else "."
    return marks[-1]


def _value(match: re.Match[str], marks: set[str | None]) -> Fraction:
    digits, scale = match["digits"], (match["scale"] or "").strip().lower()
    mark = _decimal_mark(digits)
    if mark is None and len(marks) == 1:
        (mark,) = marks
    if mark is None and "." in digits and not (scale or match["after"] == "%"):
        raise InputError(
            f"{quote(match[0])} can be read two ways. Write {digits.replace('.', '')} "
            f"if the point marks thousands, or {digits}0 if it marks decimals."
        )
    plain = re.sub(r"[\s'’.]" if mark == "," else r"[\s'’,]", "", digits).replace(",", ".")
    amount = Fraction(int(plain)) if plain.isdecimal() else parse_number(plain)
    if scale:
        amount *= _SCALES[scale]
    if match["after"] == "%":
        amount /= 100
    return -amount if match["sign"].strip("+") or match["inner_sign"] else amount
