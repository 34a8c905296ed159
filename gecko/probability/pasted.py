"""Split pasted text into labelled amounts: a typed list, lines from a lobby, or a spreadsheet."""

import csv
import re
from dataclasses import dataclass
from itertools import pairwise

from gecko.probability.amounts import AMOUNT, amount_pattern
from gecko.probability.errors import InputError, quote

MAX_TEXT_LENGTH = 200_000
MAX_LINES = 10_100

STACK_WORDS = "stacks?|chips?|chipcounts?|counts?|jetons|fichas"
PRIZE_WORDS = (
    "prizes?|payouts?|pays?|paid|amounts?|winnings|money|cash|preise?|gewinn|prix|premios?"
)
_NAME_WORDS = "names?|players?|nicknames?|usernames?|spieler|joueurs?|nom|jugador|nombre"
_PLACE_WORDS = "places?|ranks?|pos|positions?|finish|platz|rang|puesto"
_OTHER_WORDS = "seats?|no|number|country|bbs?|big|blinds|size|in|of|usd|eur|gbp|current|structure"
_HEADING = re.compile(
    rf"(?:[\W_]*+(?:{STACK_WORDS}|{PRIZE_WORDS}|{_NAME_WORDS}|{_PLACE_WORDS}|{_OTHER_WORDS}))+\W*",
    re.IGNORECASE,
)
_ONLY_PLACES = re.compile(rf"\W*({_PLACE_WORDS}|seats?)\W*", re.IGNORECASE)
_TITLE = re.compile(
    r"^#\s+\D|^(day|level)\b|:$|\bday \d\d?$"
    r"|\b(table|tournament|event|report|export(ed)?|results|structure|chip counts?|wsop|wpt|ept)\b",
    re.IGNORECASE,
)
_SUMMARY = re.compile(
    r"\W*(?:(?:grand|totals?|sum|summe|gesamt|prize|pool)\W*)+(?:(?:chips|prizes|in play)\W*)*$",
    re.IGNORECASE,
)
_LETTER = re.compile(r"[^\W\d_]")
# In running text a plain space parts two amounts; only a fixed space can set off thousands.
_LOOSE = re.compile(
    r"(?<![^\s;:=(])" + amount_pattern("\xa0\u202f\u2009") + r"(?![^\s;)])", re.IGNORECASE
)


@dataclass(frozen=True)
class Entry:
    """An amount as it was typed, and the text that came with it."""

    label: str
    amount: str


def read_entries(text: str, words: str) -> tuple[list[Entry], list[Entry]]:
    """The entries in `text`, and apart from them any totals. `words` may head their column."""
    heading, lines = _body(text)
    if _ONLY_PLACES.fullmatch(heading):
        raise InputError(f"The column headed {quote(heading)} has no amounts beside it.")
    entries = _from_table(heading, lines, words)
    if entries is None:
        entries = _from_list(lines[0]) if len(lines) == 1 else _from_lines(lines, words)
    totals = [entry for entry in entries if _SUMMARY.match(entry.label)]
    return [entry for entry in entries if not _SUMMARY.match(entry.label)], totals


def _is_amount(text: str) -> bool:
    return AMOUNT.fullmatch(text) is not None


def _body(text: str) -> tuple[str, list[str]]:
    """The row of headings, if any, and the lines of data: titles and blank lines are left out."""
    if len(text) > MAX_TEXT_LENGTH:
        raise InputError(f"The text is too long: the limit is {MAX_TEXT_LENGTH:,} characters.")
    text = re.sub("[\ufeff\u200b\u200e\u200f\0\x1a]|\x1b\\[[0-9;]*m", "", text)
    lines = [
        line for line in text.splitlines() if not re.fullmatch(r'sep=.|```\w*|[-\s,;|:=_"]*', line)
    ]
    if len(lines) > MAX_LINES or (len(lines) == 1 and len(re.findall(r"\d+", text)) > MAX_LINES):
        raise InputError(f"The list is too long: the limit is {MAX_LINES:,} lines or numbers.")
    lines = [line for line in lines if not re.match(r"#\s+[^\d,;|]*$", line) or _is_heading(line)]
    top = next((i for i, line in enumerate(lines[:10]) if _is_heading(line)), None)
    if top is None:
        while len(lines) > 1 and _is_title(lines[0]) and not _is_title(lines[-1]):
            del lines[0]
        return "", lines
    for line in lines[:top]:
        found = _readings(line.strip(' \t,;|"'))
        if found and not (_TITLE.search(line) or _SUMMARY.match(found[0].label)):
            raise InputError(f"{quote(line)} is above the headings. Move it down or remove it.")
    return lines[top], [line for line in lines[top:] if line != lines[top]]


def _is_heading(line: str) -> bool:
    cells = [cell.strip() for cell in re.split(r"[\t;,|]", line[:2000])]
    known = any(len(cell) < 60 and _HEADING.fullmatch(cell) for cell in cells)
    return known and not any(_readings(cell.strip('"')) for cell in cells)


def _is_title(line: str) -> bool:
    """Whether `line` is a title. One that ends in a number could as well be a player."""
    line = line.strip(' \t,;|"')
    if _TITLE.search(line) and _readings(line) and not re.search(r"[\t;,|]", line):
        raise InputError(f"{quote(line)} may be a title or an entry. Remove it, or reword it.")
    return bool(_TITLE.search(line)) and not _readings(line)


def _from_table(heading: str, lines: list[str], words: str) -> list[Entry] | None:
    """The entries of a table with two or more columns, or None if the lines are not one."""
    if not lines:
        return []
    if not re.search(r"[\t;,|]", heading.rstrip("\t;,| ")):
        heading = ""  # One word over several columns is a title, and heads none of them.
    rows = _cells([heading, *lines] if heading else lines)
    if rows is None or len(rows) < 2:
        return None
    if len(rows) == 2 and all(map(_is_amount, rows[1][1:])):
        names, amounts = rows  # Names across the top, and the amounts below them.
        if not _is_amount(amounts[0]) and _is_heading(amounts[0]):
            return list(map(Entry, names[1:], amounts[1:]))
        if not heading and _is_amount(amounts[0]) and not any(map(_is_amount, names)):
            return list(map(Entry, names, amounts))
    heads = rows.pop(0) if heading else [""] * len(rows[0])
    column = _amount_column(heads, rows, words)
    if column is None:
        return None
    others = [i for i in range(len(heads)) if i != column]
    places, names_at = (_headed(heads, others, kind) for kind in (_PLACE_WORDS, _NAME_WORDS))
    worded = [i for i in others if i == 0 or not _mostly_amounts(rows, i)]
    labels = places[:1] if places and words == PRIZE_WORDS else names_at or worded
    entries = []
    for row in rows:
        label = " ".join(filter(None, (row[i] for i in labels)))
        if not row[column]:
            raise InputError(f"{quote(' '.join(row).strip())} has no amount. Add it, or a 0.")
        entries.append(Entry(row[0] if _SUMMARY.match(row[0]) else label, row[column]))
    return entries


def _cells(lines: list[str]) -> list[list[str]] | None:
    """Lines as rows of equal length with no empty column, or None if nothing parts them so."""
    whole = "\n".join(lines)
    common = (mark for mark in "\t;|" if 2 * sum(mark in line for line in lines) >= len(lines))
    delimiter = next(common, ",")
    # In "Ann 1,500" the comma is part of the number.
    if delimiter == "," and not re.search(r'\D,|,\D|"|\d{4},|,\d{4}', whole):
        return None
    spaced = delimiter == "," and '"' not in whole and all(", " in line for line in lines)
    try:
        rows = [
            line.split(", ") if spaced else next(csv.reader([line], delimiter=delimiter))
            for line in lines
        ]
    except csv.Error:
        return None
    width = max(map(len, rows))
    if width * len(rows) > MAX_TEXT_LENGTH:
        return None
    short = [row for row in rows if len(row) < width]
    if short and (delimiter == "," or (width == 2 and all(_readings(row[0]) for row in short))):
        return None
    padded = [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in rows]
    used = [column for column in zip(*padded, strict=True) if any(column)]
    return [list(row) for row in zip(*used, strict=True)] if len(used) > 1 else None


def _headed(heads: list[str], columns: list[int], words: str) -> list[int]:
    return [i for i in columns if re.search(rf"(?<![a-z])({words})(?![a-z])", heads[i].lower())]


def _mostly_amounts(rows: list[list[str]], column: int) -> bool:
    filled = [row[column] for row in rows if row[column]]
    return 2 * sum(map(_is_amount, filled)) >= len(filled) > 0


def _amount_column(heads: list[str], rows: list[list[str]], words: str) -> int | None:
    """The one column of amounts, by its heading or by ruling out ranks, shares and big blinds."""
    rows = [row for row in rows if not any(map(_SUMMARY.match, row))] or rows
    columns = [i for i in range(len(heads)) if _mostly_amounts(rows, i)]
    if headed := _headed(heads, list(range(len(heads))), words):
        columns = [i for i in headed if i in columns] or headed[-1:]
    derived = re.compile(r"%|(?<![a-z])bbs?\b|blinds", re.IGNORECASE)
    columns = [i for i in columns if not derived.search(f"{heads[i]} {rows[0][i]}")] or columns
    leftmost = [row[columns[0]] for row in rows] if columns else []
    if len(columns) > 1 and (is_numbering(leftmost) or is_numbering(leftmost[::-1])):
        del columns[0]
    elif columns == [0] and is_numbering(leftmost) and not any(heads):
        return None
    if len(columns) > 1:
        one, other, *_ = (quote(heads[i] or rows[0][i]) for i in columns)
        raise InputError(
            f"There are two columns of numbers, at {one} and {other}. Paste one of them, "
            f"or put a heading such as {words.partition('?')[0].title()} over it."
        )
    return columns[0] if columns else None


def is_numbering(labels: list[str]) -> bool:
    """Whether the labels count the rows from 1, as ranks do. Some may be spans, such as `4-6`."""
    span = r"(\d{1,6})(?:st|nd|rd|th)?(?:\s*[-–]\s*(\d{1,6})(?:st|nd|rd|th)?)?"
    ranks = [re.fullmatch(span, label) for label in labels]
    spans = [(int(rank[1]), int(rank[2] or rank[1])) for rank in ranks if rank]
    if not spans or len(spans) < len(labels) or spans[0][0] != 1:
        return False
    return all(start == end + 1 for (_, end), (start, _) in pairwise(spans))


def _readings(line: str) -> list[Entry]:
    """Every way to take `line` as a label and then an amount, longest amount first."""
    line = re.sub(r"\s(each|ea\.?)$|\s\([\d.,]+\s?(bbs?|%)\)$", "", line.strip(), flags=re.I)
    if bracketed := re.search(r"\(([^()]{1,40} in chips)(, [^()]*)?\)( is sitting out)?$", line):
        line = f"{line[: bracketed.start()]} {bracketed[1]}"
    elif re.search(r"[^\s(]\s?\([^()]{1,40}\)$", line):
        line = " ".join(line[:-1].rsplit("(", 1))
    reach = max(0, len(line) - 50)
    cuts = [0] * (not reach) + [m.end() for m in re.compile(r"[\s,:=]").finditer(line, reach)]
    return [
        Entry(line[:cut].rstrip(" \xa0\t,:=-–—"), line[cut:])
        for cut in cuts
        if _is_amount(line[cut:]) and not re.match(r"0\d", line[cut:])
    ]


def _from_lines(lines: list[str], words: str = STACK_WORDS) -> list[Entry]:
    """One entry a line, with nothing but spaces or punctuation between label and amount."""
    lines = [line.strip().strip('",;|').strip() for line in lines]
    names, amounts = lines[::2], lines[1::2]
    placed = words == PRIZE_WORDS and len(names) > 1 and is_numbering(names)
    paired = len(names) == len(amounts) and all(map(_is_amount, amounts))
    if paired and (placed or not any(map(_is_amount, names))):
        return list(map(Entry, names, amounts))
    readings = [_readings(line) for line in lines]
    if not any(readings) and all(starts := [_LOOSE.match(line) for line in lines]):
        entries = [Entry(m.string[m.end() :].strip(" :-–"), m[0]) for m in starts if m]
        if not is_numbering([entry.amount for entry in entries]):
            return entries
    for line, found in zip(lines, readings, strict=True):
        if not found:
            raise InputError(f"{quote(line)} does not end in an amount. Add one, or remove it.")
    last = [found[-1] for found in readings]
    if words == PRIZE_WORDS and is_numbering([entry.label for entry in last]):
        return last  # As amounts, "1 500" and "2 300" would pay second place more than first.
    entries = _choose(readings)
    if is_numbering([entry.label for entry in entries]):
        return entries
    stems = [_readings(entry.label) for entry in entries]
    bare = [stem[-1].label for stem in stems if stem and stem[-1].label]
    if all(stems) and len(set(bare)) == len(bare) and ":" not in lines[0]:
        raise InputError(f"{quote(lines[0])} ends in two numbers. Keep one, or use a colon.")
    return entries


def _choose(readings: list[list[Entry]]) -> list[Entry]:
    """Settle lines like `Seat 1 500`, in which the amount may or may not take in the 1."""
    long = [found[0] for found in readings]
    unspaced = ([e for e in found if not re.search(r"\d \d", e.amount)] for found in readings)
    short = [found[0] for found in unspaced if found]
    labels = [entry.label for entry in long if entry.label]
    if len(set(labels)) < len(labels):  # "Player 1,500" and "Player 2,300" are two players.
        for entries in short, [found[-1] for found in readings]:
            if len({entry.label for entry in entries}) == len(readings):
                return entries
    if short == long or len(short) < len(long):
        return long
    if any(re.search(r"\d{4}|\d,\d{3}", entry.amount) for entry in long):
        return short  # Other lines do not set off thousands with spaces.
    wrapped = all(re.match(r"\d{3}\b", entry.amount) for entry in long)
    if not (labels or wrapped or is_numbering([entry.label for entry in short])):
        return long
    doubt = next(a for a, b in zip(long, short, strict=True) if a != b)
    fix = "Put a colon after the name" if labels else "Put one amount a line, with no space in it"
    raise InputError(f"{quote(doubt.amount)} can be read two ways: as one number or more. {fix}.")


def _from_list(line: str) -> list[Entry]:
    """The entries of a single line."""
    title, colon, rest = line.partition(":")
    line = (rest if colon and _is_heading(title) else line).strip().strip("[]").replace('"', ";")
    pieces = [piece.strip() for piece in re.split(r"[\t;|]|,\s", line) if piece.strip()]
    if len(pieces) == 1 and not re.search(r"[\t;|]", line):
        return _scan(_part_lone(pieces[0].rstrip(",")))
    if all(map(_is_amount, pieces)) and re.search(r"[\t;|]", line):
        return [Entry("", piece) for piece in pieces]
    if all(_LETTER.match(piece) and _readings(piece) for piece in pieces):
        return _from_lines(pieces)
    for piece in pieces:
        if _is_amount(piece) and re.search(r"\d \d", piece):
            raise InputError(f"{quote(piece)} may be one amount or more. Part them by semicolons.")
    return _scan(";".join(pieces))


def _part_lone(text: str) -> str:
    """Decide whether a line with nothing but commas or slashes in it is one amount or a list."""
    bare = text.removesuffix("%")
    if re.fullmatch(r"[\d.]+(/[\d.]+)+%|[\d.]+(/[\d.]+){2,}", text):
        return ";".join(part + text[len(bare) :] for part in bare.split("/"))
    if re.fullmatch(r"[1-9]\d{0,2}([,\xa0][1-9]\d\d)+|\d+/\d+", text):
        parts = re.split(r"\D", text)
        one = "a decimal" if "/" in text else "".join(parts)
        raise InputError(
            f"{quote(text)} can be read two ways: as a list or as one amount. "
            f"For a list, write {quote(' '.join(parts))}; for one amount, write {one}."
        )
    return text.replace(",", ";") if re.fullmatch(r"\d+,[1-9]\d?", text) else text


def _part_commas(run: re.Match[str]) -> str:
    """A run of digits, points and commas, with semicolons for any commas that part amounts."""
    text, after = run[0], run.string[run.end() : run.end() + 2]
    decimal_comma = re.fullmatch(r"\d+,\d\d?", text) and not re.match(r"\s?[^\s\d;,]", after)
    if "," not in text or (
        _is_amount(text) and not decimal_comma and not re.search(r",\d{4}|\d{4},\d{3}", text)
    ):
        return text
    if decimal_comma or re.fullmatch(r"(\d\d?(,\d{3})+,?){2,}", text):
        raise InputError(
            f"{quote(text)} can be read two ways, since a comma may part amounts or lie inside "
            "one. Put a semicolon or a new line between amounts."
        )
    return text.replace(",", ";")


def _scan(text: str) -> list[Entry]:
    """The amounts in running text, each with the words before it."""
    text = re.sub(r"(?<!\d),|,(?!\d)", ";", re.sub(r"\d[\d.,]*\d", _part_commas, text))
    text = text if "(" in text else text.replace(")", ".")  # "1) 500" numbers its entry.
    entries, start = [], 0
    for match in _LOOSE.finditer(text):
        if re.match(r"0\d", match["digits"]):
            raise InputError(
                f"{quote(match[0])} looks like the end of a longer amount. "
                "Put a semicolon or a new line between amounts."
            )
        label = text[start : match.start()].strip(" \xa0;:=()-–").removeprefix("each").strip(" ;")
        entries.append(Entry(label, match[0]))
        start = match.end()
    if (rest := text[start:].strip(" ;)")) not in ("", "each"):
        raise InputError(f"{quote(rest)} is not an amount. Try a form like 8600, $8,600 or 8.55M.")
    return entries
