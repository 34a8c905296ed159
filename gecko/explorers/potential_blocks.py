"""The blocks of the `potential` explorer."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from gecko.holdem.cards import Cards
from gecko.holdem.combos import CLASS_COMBOS, CLASS_OF, combos_with
from gecko.holdem.evaluator import evaluate
from gecko.holdem.hits import Draw, Made, hand_hit
from gecko.holdem.potential import Out, Outs, Potential, better_hands
from gecko.holdem.potential.measures import Measures
from gecko.holdem.potential.question import Question
from gecko.holdem.potential.results import Quantity
from gecko.holdem.ranges import Range
from gecko.holdem.values import Category
from gecko.probability.inexact import Estimate
from gecko.probability.printing import percent
from gecko.views import (
    Block,
    Chance,
    Chart,
    Figures,
    Heading,
    Note,
    Number,
    Phrase,
    Table,
    Tile,
    Undefined,
    Value,
    deck_map,
)

STANDINGS = {"A": "Ahead", "T": "Tied", "B": "Behind"}
TERMS = {
    "nut_potential": "Nut potential",
    "ppot": "Positive potential (ppot)",
    "reverse_potential": "Reverse potential",
    "npot": "Negative potential (npot)",
}


def _brief(chance: Quantity | None, otherwise: str = "undefined") -> Value:
    return Undefined(otherwise) if chance is None else Chance(chance, brief=True)


def _yes(true: bool) -> str:
    return "yes" if true else "no"


def outs(question: Question, cards: Outs, card: Cards, exact: bool) -> Iterator[Block]:
    """What is known after counting one card ahead, which is quick."""
    if cards.robust is not None:
        yield Figures(
            {"Raw outs": len(cards.improving), "Robust outs": Number(cards.robust, 2, brief=True)},
            captions={
                "Raw outs": "cards that improve your hand",
                "Robust outs": "each counted by how often it then wins",
            },
        )
    yield Note("You hold ", question.hand, f": {hand_hit(question.hand, question.board)}.")
    if not exact:
        yield Note(
            "This spot is past the exact limits. Figures marked ≈ come from sampled deals, "
            "each with its 95% interval.",
            tone="warn",
        )
    chosen = next((out for out in cards if (out.card,) == card), None)
    if card and not chosen:  # A choice left over from another board should not hide this one.
        yield Note("The next card cannot be ", card, ": it must be one unseen card.", tone="warn")
    if cards:
        yield _map(cards, chosen)
    if chosen:
        yield from _chosen(question, chosen)
    elif not cards:
        yield from _better(question, question.board)


def _map(cards: Outs, chosen: Out | None) -> Block:
    def rows() -> Iterator[list[Value]]:
        for out in sorted(cards, key=lambda out: (not out.improves, -out.value)):
            yield [
                out.card,
                out.value.name,
                _yes(out.improves),
                _yes(out.nuts),
                out.beaten_by,
                _brief(out.chance),
                _brief(out.robustness, "cannot come"),
            ]

    head = ["Card", "Makes", "Improves", "Nuts", "Holdings that beat it", "Chance", "Robustness"]
    title = "Your outs, and the percent of the pot that each would win. A star marks the nuts"
    tiles = {out.card: _tile(out, out is chosen) for out in cards}
    return deck_map(
        Table(title, head, rows), tiles, scale=("Never wins", "Always wins"), sets="card"
    )


def _tile(out: Out, chosen: bool) -> Tile:
    if out.robustness is None:
        return Tile(detail="an opponent must hold it", chosen=chosen)
    share = float(out.robustness)
    about = "≈" * isinstance(out.robustness, Estimate)
    return Tile(
        text=about + f"{100 * share:.0f}" if out.improves else "",
        shade=share if out.improves else None,
        marked=out.nuts,
        detail=f"{out.value.name}, {about}{percent(share, 1)} of the pot{', the nuts' * out.nuts}",
        chosen=chosen,
    )


def _chosen(question: Question, out: Out) -> Iterator[Block]:
    worth = (
        ["An opponent must hold that card."]
        if out.robustness is None
        else ["A showdown then gives you ", _brief(out.robustness), " of the pot."]
    )
    yield Note("With ", out.card, f" your hand is: {out.value.name}. ", *worth)
    yield from _better(question, Cards((*question.board, out.card)))


def _better(question: Question, board: Cards) -> Iterator[Block]:
    """The holdings that beat the hero on `board`, by what they make."""
    groups: dict[Category, list[int]] = {}
    better = better_hands(question.hand, board)
    for combo, hand in zip(better.indices, better, strict=True):
        groups.setdefault(evaluate(hand + board).category, []).append(combo)
    if not groups:
        yield Note("No two cards beat you.", tone="good")
        return
    units, scale = question.field.dense(), question.field.scale
    rows: list[list[Value]] = [
        [
            str(category).capitalize(),
            len(combos),
            Number(Fraction(sum(units[combo] for combo in combos), scale), brief=True),
            _written(combos, Cards(question.hand + board)),
        ]
        for category, combos in sorted(groups.items(), reverse=True)
    ]
    title = f"The {len(better):,} holdings that beat you on {board}"
    yield Table(title, ["They make", "Combos", "In the field", "Hands"], rows)


def _written(combos: list[int], seen: Cards) -> str:
    """The combos as a short range, in which `KK` means all that the seen cards leave of it."""
    allowed = {*combos, *(combo for card in seen for combo in combos_with(card))}
    classes = (CLASS_COMBOS[index] for index in {CLASS_OF[combo] for combo in combos})
    shown = sorted(set(combos).union(*filter(allowed.issuperset, classes)))
    return str(Range(tuple(shown), (1,) * len(shown))).replace(",", ", ")


def outlook(question: Question, result: Potential) -> Iterator[Block]:
    """The headline chances, and the advice."""
    if not question.to_come:
        yield Figures({"Equity": result.equity, "Strength": result.strength})
        yield Note("No card is to come, so there is no potential: the hand is what it is.")
        return
    yield Heading("By the river" if question.lookahead == question.to_come else "By the turn")
    discount = result.discount
    yield Figures(
        {
            "Equity": result.equity,
            "Nut potential": result.nut_potential,
            "Reverse potential": result.reverse_potential,
        },
        captions={
            "Equity": "your share of the pot at the river",
            "Nut potential": "from behind to the nuts",
            "Reverse potential": "you cannot improve"
            if discount is None
            else Phrase("you improve and lose: ", _brief(discount), " of your improvements"),
        },
    )
    for advice in result.advice:
        yield Note(f"Rule of thumb. {advice}")


def details(
    question: Question, result: Potential, weights: Mapping[str, Fraction]
) -> Iterator[Block]:
    """The tables behind the headlines."""
    if result.improvements:
        yield Table(
            "What you improve to",
            ["Hand made", "Chance", "Made and behind"],
            [
                [str(made).capitalize(), *map(_brief, row)]
                for made, row in result.improvements.items()
            ],
        )
    yield Table(
        "Now and later",
        ["", *(f"{words} later" for words in STANDINGS.values())],
        [
            [f"{words} now", *(_brief(result.table[now + later]) for later in STANDINGS)]
            for now, words in STANDINGS.items()
        ],
    )
    for each in result.blockers:
        blocked = ["the nuts"] * each.blocks_nuts + ["the nut flush draw"] * each.blocks_nut_draw
        if blocked:
            yield Note("Your ", each.card, f" blocks {' and '.join(blocked)}.", tone="good")
    yield _blockers(result)
    yield _score(result, weights)
    quantities: dict[str, Quantity | None] = {
        "Strength": result.strength,
        TERMS["ppot"]: result.ppot,
        TERMS["npot"]: result.npot,
        "Effective hand strength (ehs)": result.ehs,
        "Equity": result.equity,
        "Nut chance": result.nut_chance,
        TERMS["nut_potential"]: result.nut_potential,
        "Improve chance": result.improve_chance,
        TERMS["reverse_potential"]: result.reverse_potential,
        "Discount on the draw": result.discount,
    }
    yield Table("Every quantity", ["Quantity", "Value"], list(quantities.items()), folded=True)


def _blockers(result: Potential) -> Table:
    first, second = result.blockers
    rows: list[list[Value]] = [
        ["Blocks the nuts", _yes(first.blocks_nuts), _yes(second.blocks_nuts)],
        ["Blocks the nut draw", _yes(first.blocks_nut_draw), _yes(second.blocks_nut_draw)],
        ["Combos removed", Number(first.combos, brief=True), Number(second.combos, brief=True)],
    ]
    removed: list[dict[str, Fraction]] = [
        dict([*each.made.items(), *each.draws.items()]) for each in result.blockers
    ]
    for kind in (*Made, *Draw):
        if any(kind in each for each in removed):
            combos = (Number(each.get(kind, 0), brief=True) for each in removed)
            rows.append([kind.capitalize(), *combos])
    head = ["", str(first.card), str(second.card)]
    return Table("Blockers: what your cards take out of the field", head, rows, folded=True)


def _score(result: Potential, weights: Mapping[str, Fraction]) -> Table:
    rows: list[list[Value]] = [
        [
            TERMS[name],
            _brief(getattr(result, name)),
            Number(weights[name], brief=True),
            Undefined("nothing") if term is None else Number(term, brief=True),
        ]
        for name, term in result.score_terms.items()
    ]
    rows.append(["Score", "", "", Number(result.score, brief=True)])
    head = ["Term", "Value", "Weight", "Adds"]
    return Table("The score, a rule of thumb", head, rows, highlight=[len(rows) - 1])


def by_opponents(measures: Mapping[int, Measures]) -> Chart:
    """Nut and reverse potential as the pot fills."""
    return Chart(
        "Nut and reverse potential as opponents are added",
        "Opponents",
        list(measures),
        {
            "Nut potential": [each["nut_potential"] for each in measures.values()],
            "Reverse potential": [each["reverse_potential"] for each in measures.values()],
        },
    )
