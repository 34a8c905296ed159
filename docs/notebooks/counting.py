# %% [markdown]
# # Counting hands
#
# Deal every case, count with formulas, and check each method against the other.
#
# When all deals are equally likely, a probability is one count divided by another.

# %%
from fractions import Fraction
from itertools import accumulate, combinations
from math import comb

import gecko
from gecko.views import Bars, Figures, Hand, Hands, Table

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def chance(event, cases):
    cases = list(cases)
    return Fraction(sum(map(event, cases)), len(cases))


def deals(size, seen=""):
    return combinations([card for card in DECK if card not in seen], size)


Figures(
    {"A pocket pair": chance(lambda hand: hand[0][0] == hand[1][0], deals(2))}
)

# %% [markdown]
# ## The value of a hand
#
# `evaluate` gives any hand a value from 1 to 7,462. The higher value wins, and equal values tie.

# %%
examples = [
    "7c5d4h3s2c",
    "JhJd6c6sKh",
    "5h4d3c2sAh",
    "AsKsQsJs9s",
    "AhKhQhJhTh",
]
values = {gecko.parse_cards(text): gecko.evaluate(text) for text in examples}
Table(
    "Five hands",
    ["Cards", "Value", "Name"],
    [[h, int(v), v.name] for h, v in values.items()],
)

# %% [markdown]
# `hands_of` goes the other way, from a value to every five-card hand that has it.

# %%
Hands(
    "Every ace-king-queen-jack-nine flush",
    map(Hand, gecko.hands_of(gecko.evaluate(examples[3]))),
)

# %% [markdown]
# ## Three ways to one answer
#
# You hold two nines. How often does the flop make quads? We can deal every flop, or use the formula
# $48 / \binom{50}{3}$, or ask `value_counts`, which counts hands of each value without dealing any.


# %%
def makes_quads(flop):
    return (
        gecko.evaluate(["9h", "9d", *flop]).category
        == gecko.Category.FOUR_OF_A_KIND
    )


Figures(
    {
        "By dealing": chance(makes_quads, deals(3, seen="9h9d")),
        "By formula": Fraction(48, comb(50, 3)),
        "By value_counts": gecko.value_counts(5, known="9h9d").chance("quads"),
    }
)

# %% [markdown]
# ## Five cards and seven
#
# Dealing every seven-card hand would take Python minutes. Counting them takes milliseconds.

# %%
kinds = list(gecko.Category)
counts = {f"{n} cards": gecko.value_counts(n) for n in (5, 7)}
shares = {
    name: [each.chance(kind) for kind in kinds] for name, each in counts.items()
}
Bars(
    "The best hand",
    "Category",
    [str(kind).capitalize() for kind in kinds],
    shares,
)

# %% [markdown]
# With seven cards, two pair is commoner than no pair at all. The order of the categories was set
# by their rarity in five.
#
# ## Exercises
#
# **1.** How much likelier is a flush by the river with suited hole cards than with offsuit ones?

# %% tags=["answer"]
hands = map(gecko.parse_cards, ["AhKh", "AhKs"])
rows = [
    [hand, gecko.value_counts(7, known=hand).chance("flush")] for hand in hands
]
Table("A flush by the river", ["Hand", "Chance"], rows)

# %% [markdown] tags=["answer"]
# Over three times as likely, and still uncommon. Both figures include a flush on the board.

# %% [markdown]
# **2.** Find the chance of a full house in five cards by formula, and check it.

# %% tags=["answer"]
full_houses = 13 * comb(4, 3) * 12 * comb(4, 2)
assert full_houses == gecko.value_counts(5).count("full house")
Figures({"Hands": full_houses, "Chance": Fraction(full_houses, comb(52, 5))})

# %% [markdown] tags=["answer"]
# Choose a rank and three of its suits, then another rank and two of its suits.

# %% [markdown]
# **3.** What is the median seven-card hand?

# %% tags=["answer"]
seven = gecko.value_counts(7)
passed = zip(seven, accumulate(seven.values()), strict=True)
median = next(value for value, count in passed if 2 * count >= seven.total)
Hands(median.name, [Hand(next(gecko.hands_of(median)))])

# %% [markdown] tags=["answer"]
# Walk up the values until half of all hands have been passed.
