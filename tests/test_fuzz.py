"""Any text, given to any parser, yields a result or an InputError."""

import inspect
import pkgutil
import random
from contextlib import suppress
from importlib import import_module

import pytest

import gecko.holdem
import gecko.probability
from gecko import InputError, explorers

SAMPLES = [
    *("AhKh", "[ Tc, 7c, 10c ]", "A♥\ufe0f K♡", "Qh9h3c2d2s", "BCCB", "bet, check"),
    *("QQ+, AKs:0.5; A5s–A2s", "[50]AQo,KQs[/50],15%", "0,5(AK) QQ@50", "AKs\t0.5\r\n22\t1"),
    *("3/10", "0,3", "30 %", "3 in 10", "1e-5", "-2", "1,000", "3 to 1", "7462"),
    *("$8,600", "8.55M; 19k", "Ann\t60M\nBo\t18 000", "100,200,300", "1st €1.200,50"),
    *("Bet 30, Check 70", "Small 40%\nLarge 35%\nCheck 25%", "4: 1/2\n-5: 1/2"),
]
PIECES = [
    *"0123456789.,;:/%@+-–*()[]{}$€ \t\n\r\0\\'\"<>=&_eEkKmMsoATh♠²½٣İßK\u00a0\ufeff\u202e\ud800😀",
    *("nan", "inf", "1e999999999", "9" * 99, "9" * 5000, "0" * 400, "1e-99", "/0", " in ", "10"),
]


def parsers():
    """Every `parse_*` function that takes text alone, and every input of every explorer."""
    for package in (gecko.probability, gecko.holdem):
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            for name, function in vars(import_module(found.name)).items():
                if name.startswith("parse_") and function.__module__ == found.name:
                    with suppress(TypeError):
                        inspect.signature(function).bind("")
                        yield pytest.param(function, id=name)
    for name in explorers.names():
        for field in explorers.load(name).fields:
            if not getattr(field.input.parse, "__name__", "").startswith("parse_"):
                yield pytest.param(field.input.read, id=f"{name}.{field.name}")


def mutated(rng):
    text = rng.choice(SAMPLES)
    for _ in range(rng.randrange(4)):
        start = rng.randint(0, len(text))
        end = start + rng.choice([0, 0, 1, 3, 100])
        text = text[:start] + rng.choice(["", *PIECES, *SAMPLES]) + text[end:]
    return text


RNG = random.Random(2)
TEXTS = [*PIECES, *(mutated(RNG) for _ in range(1500))]
# At this length, a pattern that backtracks quadratically would stall the suite.
LONG_TEXTS = [
    unit * (90_000 // len(unit)) + "!" for unit in (" ", "1", "1,", "(", "A", "\n", "1 ", "a 1")
]


@pytest.mark.parametrize("parse", list(parsers()))
def test_any_text_gives_a_result_or_a_short_message(parse):
    messages = []
    for text in TEXTS + LONG_TEXTS:
        try:
            parse(text)
        except InputError as error:
            messages.append(str(error))
        except Exception as error:
            pytest.fail(f"{text[:200]!r} raised {error!r}")
    assert [m for m in messages if len(m) > 500 or not m.isprintable()] == []


def test_any_range_that_is_accepted_prints_back_to_itself():
    accepted = []
    for text in TEXTS:
        with suppress(InputError):
            accepted.append(gecko.parse_range(text))
    assert len(accepted) > 50
    assert [gecko.parse_range(str(hands)) for hands in accepted] == accepted
