"""Independent draws against a shuffled quota."""

from fractions import Fraction
from typing import Annotated, Any

from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import Input, Probability, Whole, edit_button
from gecko.probability.printing import decimal
from gecko.probability.randomizer import MAX_DECISIONS, Comparison, compare_policies, parse_actions
from gecko.views import (
    Call,
    Chart,
    Download,
    Figures,
    Note,
    Number,
    Phrase,
    Table,
    Undefined,
    Value,
)
from gecko.views.markup import Child, tag

MAX_BUNDLE_DECISIONS = 16


class History(Input):
    """Bets and Checks, typed or clicked together."""

    def aid(self, text: str, value: Any, label: str) -> Child:
        actions = {"B": "Bet", "C": "Check", "undo": "Undo", "clear": "Clear"}
        return tag(
            "div",
            (edit_button(words, action) for action, words in actions.items()),
            class_="buttons",
        )

    def edit(self, text: str, action: str) -> str:
        if action == "clear":
            return ""
        return parse_actions(text)[:-1] if action == "undo" else parse_actions(text + action)


@explorer(
    "Independent draws or a quota",
    presets={
        "Three Checks": {"history": "CCC"},
        "Three Bets": {"history": "BBB"},
        "A quota that is not whole": {"n": "7"},
        "Red or black, 52 cards": {"p": "1/2", "n": "52"},
        "A long block": {"n": "1000"},
    },
)
def randomizer(
    p: Annotated[Fraction, Probability("Bet frequency, p", "3/10", main=True, example=False)],
    n: Annotated[
        int,
        Whole("Block length, N", "10", 1, MAX_DECISIONS, slide_to=100, main=True, example=False),
    ],
    history: Annotated[str, History("Actions seen so far", "", parse_actions)],
) -> Blocks:
    """How well an observer can guess each action under independent draws and under a quota."""
    policies = compare_policies(p, n)
    independent, quota = both = policies.independent, policies.quota
    chances = [policy.next_bet(history) for policy in both]
    yield Figures(
        {
            "Observer right, independent draws": independent.mean_accuracy,
            "Observer right, quota": quota.mean_accuracy,
        },
        captions={
            "Observer right, independent draws": _guesses(independent.mean_accuracy, n),
            "Observer right, quota": _guesses(quota.mean_accuracy, n),
        },
    )
    if len(quota.quotas) > 1:
        (low, low_chance), (high, high_chance) = quota.quotas.items()
        yield Note(
            f"p × N is {decimal(p * n)}, which is not whole. "
            f"So the quota is secretly {low:,} with chance ",
            low_chance,
            f" or {high:,} with chance ",
            high_chance,
            ", which keeps the frequency at p.",
        )
    yield _side_by_side(policies, history, chances)
    yield from _charts(policies)
    if n <= MAX_BUNDLE_DECISIONS:
        yield Download(
            "Download the bundle for this p and N", "gecko-randomizer.zip", lambda: _bundle(p, n)
        )
    follow_up = "\nprint(policies.quota.next_bet({}))" if history else ""
    yield Call(f"policies = gecko.compare_policies({{}}, {{}}){follow_up}\npolicies", p, n, history)


def _guesses(accuracy: Fraction, n: int) -> Value:
    return Phrase(Number(accuracy * n, brief=True), f" of {n:,} guesses, on average")


def _side_by_side(policies: Comparison, history: str, next_bet: list[Fraction | None]) -> Table:
    both = policies.independent, policies.quota
    rows: list[list[Value]] = [
        ["Bet at any one position", *(policy.marginal[0] for policy in both)],
        ["Possible sequences", *(policy.sequences for policy in both)],
    ]
    if history:
        seen = history if len(history) <= 12 else f"these {len(history):,} actions"
        after = (Undefined("impossible history") if c is None else c for c in next_bet)
        rows.append([f"Opening with {seen}", *(policy.weight(history) for policy in both)])
        rows.append([f"Bet next, after {seen}", *after])
    return Table("The two policies", ["", "Independent", "Quota"], rows, highlight=[3])


def _charts(policies: Comparison) -> Blocks:
    independent, quota = policies.independent, policies.quota
    yield Chart(
        "Chance that the observer guesses right",
        "Position in the block",
        range(1, quota.n + 1),
        {"Independent": independent.accuracy, "Quota": quota.accuracy},
        y_range=(0.5, 1),
    )
    yield Chart(
        "Chance of each number of Bets",
        "Bets in the block",
        range(quota.n + 1),
        {"Independent": independent.count_pmf, "Quota": quota.count_pmf},
        kind="bars",
    )


def _bundle(p: Fraction, n: int) -> bytes:
    from gecko.bundle.package import bundle_files, zipped

    return zipped(bundle_files(p, n))
