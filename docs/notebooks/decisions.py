# %% [markdown]
# # Calls, deals and swings
#
# One idea, the expected value, prices a call, settles a deal and leaves out the swings.
#
# The **expected value** of a gamble is each outcome times its chance, added up:
#
# $$E(X) = \sum_x x \, P(X = x).$$

# %%
from fractions import Fraction

import gecko
from gecko.views import Bars, Chart, Figures, Number, Table


def expected(gamble):
    return sum(outcome * chance for outcome, chance in gamble)


# %% [markdown]
# ## A call
#
# The pot is 19 million, and it costs 8.55 million to call all in. A call wins the pot or loses the
# call. A fold changes nothing, so we should call when the expected gain is above zero.

# %%
POT, CALL = 19_000_000, 8_550_000


def gain(equity):
    return expected([(POT, equity), (-CALL, 1 - equity)])


break_even = gecko.pot_odds(POT, CALL).break_even
assert gain(break_even) == 0

equities = [Fraction(k, 20) for k in range(13)]
Chart(
    "Chips gained by calling",
    "Equity",
    equities,
    {"Gain": [gain(equity) for equity in equities]},
    percent=False,
    x_percent=True,
    marks={"Break even": break_even},
)

# %% [markdown]
# We hold ace-ten offsuit. Whether that clears the bar depends on what we are up against.

# %%
groups = ["AA", "AJ-AK", "KK-TT", "99-22", "KQs"]
against = {group: gecko.equity(["AcTd", group]).equity[0] for group in groups}
rows = [
    [group, share, Number(gain(share), 0, brief=True)]
    for group, share in against.items()
]
Table(
    "Ace-ten against each group",
    ["Opponent", "Equity", "Gain from calling"],
    rows,
)

# %% [markdown]
# We do not know the group, so take an expected value again, this time over our beliefs. If each
# combo that our cards leave is equally likely, the answer is our equity against the whole range.

# %%
combos = {
    group: len(gecko.parse_range(group).without(gecko.parse_cards("AcTd")))
    for group in groups
}
blend = expected(
    (against[group], Fraction(combos[group], sum(combos.values())))
    for group in groups
)
assert blend == gecko.equity(["AcTd", ",".join(groups)]).equity[0]
Figures({"Our equity": blend, "Needed": break_even})

# %% [markdown]
# ## A deal
#
# In a tournament, chips are not money. The independent chip model gives the top prize to each
# player in proportion to their chips, and then repeats with the players and prizes that are left.


# %%
def prize_value(player, stacks, prizes):
    def if_top(winner):
        if winner == player:
            return prizes[0]
        rest = {name: chips for name, chips in stacks.items() if name != winner}
        return prize_value(player, rest, prizes[1:])

    total = sum(stacks.values())
    return expected(
        (if_top(name), Fraction(chips, total)) for name, chips in stacks.items()
    )


stacks = {"Gold": 60, "Wasicka": 18, "Binger": 11}
prizes = [12_000_000, 6_100_000, 4_100_000]
split = gecko.deal(stacks, prizes)
assert split.fair == tuple(prize_value(name, stacks, prizes) for name in stacks)

splits = {
    "Even": split.even,
    "By chips": split.proportional,
    "Fair": split.fair,
}
Bars(
    "Three ways to split the prizes",
    "Player",
    split.names,
    splits,
    percent=False,
)

# %% [markdown]
# Splitting by chips would pay the leader more than the top prize. No result at the table does that.
#
# ## The swings
#
# Two games can share an expected value and feel nothing alike. The **standard deviation** measures
# how far results tend to land from the mean.

# %%
games = {
    "Win 4 or lose 5": gecko.random_variable({4: "1/2", -5: "1/2"}),
    "Win 1 or lose 2": gecko.random_variable({1: "1/2", -2: "1/2"}),
}
rows = [[name, Number(game.mean), game.sd] for name, game in games.items()]
Table(
    "Two bets on a card's colour", ["Game", "Mean", "Standard deviation"], rows
)

# %% [markdown]
# ## Exercises
#
# **1.** Suppose the opponent has either aces or a pair from twos to nines. How likely can aces be
# before we should fold?

# %% tags=["answer"]
worst, best = against["AA"], against["99-22"]
limit = (best - break_even) / (best - worst)
assert gain(expected([(worst, limit), (best, 1 - limit)])) == 0
Figures({"Fold if aces are likelier than": limit})

# %% [markdown] tags=["answer"]
# Our equity falls in a straight line from one figure to the other as aces grow likelier. Solve for
# the point where it meets the break-even chance.

# %% [markdown]
# **2.** Four players have equal stacks, and three places pay 50, 30 and 20. One moves all in. What
# chance of winning does another need to call?

# %% tags=["answer"]
now = gecko.icm([1, 1, 1, 1], [50, 30, 20]).values[0]
doubled = gecko.icm([2, 1, 1], [50, 30, 20]).values[0]
assert (
    now / doubled
    == gecko.icm_call([1, 1, 1, 1], [50, 30, 20], caller=1, shover=2).needed
)
Figures(
    {
        "Worth now": Number(now),
        "Worth if doubled": Number(doubled),
        "Needed": now / doubled,
    }
)

# %% [markdown] tags=["answer"]
# Losing pays nothing, and winning does not double our prize value. So a coin flip, which is fair in
# chips, is a bad call in money.

# %% [markdown]
# **3.** In each of the two games, what is the chance of being ahead after 100 rounds?

# %% tags=["answer"]
ahead = {name: game.total(100).more_than(0) for name, game in games.items()}
Bars(
    "Ahead after 100 rounds",
    "Game",
    list(ahead),
    {"Chance": list(ahead.values())},
)

# %% [markdown] tags=["answer"]
# Both lose at the same rate, but the wilder game hides it for far longer.
