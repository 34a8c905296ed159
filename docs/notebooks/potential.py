# %% [markdown]
# # Draws in a multiway pot
#
# Measure how often a draw comes in and still loses, as more players see the flop.
#
# Counting outs treats every improvement as a win. We will check that belief, starting with a case
# small enough to deal by hand.

# %%
from fractions import Fraction
from itertools import combinations

import gecko
from gecko.views import Chart, Figures, Number, Table

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
HAND, FLOP = "8h7h", "Kh4h2c"

# %% [markdown]
# ## How good is an out?
#
# An out's **robustness** is our share of the pot if the hands were turned up right after it.


# %%
def robustness(hand, board):
    ours = gecko.evaluate(hand + board)
    unseen = [card for card in DECK if card not in hand + board]
    theirs = [gecko.evaluate(a + b + board) for a, b in combinations(unseen, 2)]
    halves = sum(2 * (ours > value) + (ours == value) for value in theirs)
    return Fraction(halves, 2 * len(theirs))


heads_up = gecko.potential(HAND, FLOP)
assert all(
    out.robustness == robustness(HAND, f"{FLOP}{out.card}")
    for out in heads_up.outs.improving
)

shown = [heads_up.outs.of(card) for card in ("Ah", "3h", "2h", "8c")]
rows = [
    [out.card, out.value.name, out.beaten_by, out.robustness] for out in shown
]
Table(
    "Four outs for eight-seven of hearts",
    ["Card", "Makes", "Beaten by", "Robustness"],
    rows,
)

# %% [markdown]
# ## More opponents
#
# Against two players it is tempting to square the heads-up figure. That takes their hands to be
# independent, but they come from one deck, and the error grows when they play similar cards.

# %%
FIELD = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+"


def share_after(card, opponents):
    return (
        gecko.potential(HAND, FLOP, FIELD, opponents).outs.of(card).robustness
    )


rows = [
    [n, share_after("3h", n), share_after("3h", 1) ** n] for n in range(1, 5)
]
Table(
    "Our share once the 3h comes",
    ["Opponents", "Exact", "Heads-up, to a power"],
    rows,
)

# %% [markdown]
# **Reverse potential** is the chance of improving and still being behind. Here it is for our low
# flush draw and for the nut draw, against that same field.

# %%
crowds = range(1, 5)
draws = {
    hand: [gecko.potential(hand, FLOP, FIELD, n) for n in crowds]
    for hand in (HAND, "Ah7h")
}


def plot(title, measure, **options):
    series = {
        hand: [measure(spot) for spot in spots] for hand, spots in draws.items()
    }
    return Chart(title, "Opponents", crowds, series, **options)


plot("Reverse potential", lambda spot: spot.reverse_potential)

# %%
plot("Robust outs", lambda spot: spot.robust_outs, percent=False)

# %% [markdown]
# The `potential` explorer shows all of this for one spot, and it displays in a notebook too. Try
# `gecko.explore("potential", hand="8h7h", board="Kh4h2c", opponents=3)`.
#
# ## Exercises
#
# **1.** Jack-ten of hearts sees a flop of queen and nine of hearts with a three. Which turn cards
# give it the nuts?

# %% tags=["answer"]
outs = gecko.potential("JhTh", "Qh9h3c").outs
Figures({"The nuts": gecko.parse_cards([out.card for out in outs if out.nuts])})

# %% [markdown] tags=["answer"]
# Every king and every eight. The other hearts make a flush that a higher one can beat.

# %% [markdown]
# **2.** Effective hand strength is $\text{HS}\,(1 - \text{NPot}) + (1 - \text{HS})\,\text{PPot}$,
# where HS is the strength now. Check that heads-up it is the same as equity.

# %% tags=["answer"]
spot = gecko.potential("AdQc", "3h4cJh")
effective = spot.strength * (1 - spot.npot) + (1 - spot.strength) * spot.ppot
Figures(
    {
        "Effective strength": effective,
        "Equity": gecko.equity(["AdQc", "random"], "3h4cJh").equity[0],
    }
)

# %% [markdown] tags=["answer"]
# Both add the chance of being ahead and staying there to that of being behind and catching up, with
# ties as halves. With more opponents a tie can be split more ways, and the two part company.

# %% [markdown]
# **3.** A rule of thumb values a low flush draw at half of the nut draw in a multiway pot. Test it.

# %% tags=["answer"]
pairs = zip(crowds, draws[HAND], draws["Ah7h"], strict=True)
rows = [
    [n, Number(low.equity / nut.equity, 2, brief=True)] for n, low, nut in pairs
]
Table(
    "The low draw's equity, as a part of the nut draw's",
    ["Opponents", "Ratio"],
    rows,
)

# %% [markdown] tags=["answer"]
# The ratio depends on how many opponents there are, and on what they play. Change `FIELD` to
# `"random"` and run the notebook again to see how much.
