# %% [markdown]
# # Reading a randomizer
#
# List every sequence of Bets and Checks, and measure what a quota gives away.
#
# A player wants to Bet a share $p$ of the time over a block of $N$ decisions. They can draw afresh
# each time, or shuffle a fixed quota of Bets into the block. We will work the problem by brute
# force, and then let `gecko` take it to sizes that brute force cannot reach.

# %%
from fractions import Fraction
from itertools import product

import gecko
from gecko.views import Chart, Table

policies = gecko.compare_policies("3/10", 10)
policies

# %% [markdown]
# ## Sequences and their weights
#
# A **sequence** is a string of B and C. A policy gives each one a **weight**, the chance that it
# is the one played. The chance of any event is the sum of the weights of the sequences in it.


# %%
def sequences(n):
    return ["".join(actions) for actions in product("BC", repeat=n)]


def chance(event, policy):
    return sum(policy.weight(s) for s in sequences(policy.n) if event(s))


def compare(title, events):
    both = policies.independent, policies.quota
    rows = [
        [name, *(chance(event, p) for p in both)]
        for name, event in events.items()
    ]
    return Table(title, ["Event", "Independent", "Quota"], rows)


# %% [markdown]
# Look at one position at a time, and the policies cannot be told apart. Look at two, and they can.

# %%
compare(
    "Some events",
    {
        "Bet at position 1": lambda s: s[0] == "B",
        "Bet at position 6": lambda s: s[5] == "B",
        "Bet at both": lambda s: s[0] == s[5] == "B",
        "Never bets": lambda s: "B" not in s,
    },
)

# %% [markdown]
# ## The observer
#
# After each history $h$, the observer names the likelier action. Their accuracy at a position is
#
# $$\sum_h \max\big(P(h\,B),\; P(h\,C)\big).$$


# %%
def accuracy(policy, seen):
    return sum(max(policy.weight(h + a) for a in "BC") for h in sequences(seen))


by_hand = tuple(accuracy(policies.quota, seen) for seen in range(10))
assert by_hand == policies.quota.accuracy

Chart(
    "Chance of a right guess",
    "Position",
    range(1, 11),
    {"Independent": policies.independent.accuracy, "Quota": by_hand},
    y_range=(0.5, 1),
)

# %% [markdown]
# ## Longer blocks
#
# Each extra decision doubles the number of sequences. `compare_policies` never lists them, so it
# can show how the **leak**, the observer's gain over guessing blind, fades as blocks grow.


# %%
def leak(p, n):
    both = gecko.compare_policies(p, n)
    return both.quota.mean_accuracy - both.independent.mean_accuracy


sizes = range(10, 201, 10)
Chart(
    "The leak",
    "N",
    sizes,
    {f"p = {p}": [leak(p, n) for n in sizes] for p in ("3/10", "1/2")},
)

# %% [markdown]
# ## Exercises
#
# **1.** How often does each policy make five Checks in a row somewhere in the block?

# %% tags=["answer"]
compare("A long run", {"Five Checks in a row": lambda s: "CCCCC" in s})

# %% [markdown] tags=["answer"]
# Long runs are common under both. A run of Checks is no sign that a die is broken.

# %% [markdown]
# **2.** In a block of 20, which frequency leaks the most?

# %% tags=["answer"]
frequencies = [Fraction(k, 20) for k in range(21)]
leaks = [leak(p, 20) for p in frequencies]
Chart("The leak at N = 20", "p", frequencies, {"Leak": leaks}, x_percent=True)

# %% [markdown] tags=["answer"]
# One half. There, any imbalance in the history changes the best guess. Near either end the
# observer would make the same guess whatever they saw.

# %% [markdown]
# **3.** Under the quota, on how many decisions of a block is the observer *certain*, on average?

# %% tags=["answer"]
quota = policies.quota
histories = [h for seen in range(10) for h in sequences(seen)]
sum(quota.weight(h) for h in histories if quota.next_bet(h) in (0, 1))

# %% [markdown] tags=["answer"]
# The observer is certain once all the Bets or all the Checks are gone. Adding up the weights of
# those histories counts each certain decision once, so this is the mean length of the closing run.
