"""What `equity` returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

import numpy as np

from gecko.holdem.cards import Card, Cards
from gecko.holdem.combos import CLASS_OF, CLASSES, COMBOS, combo_index
from gecko.holdem.equity.answer import Answer, Chance, Chances
from gecko.holdem.ranges import Range
from gecko.probability.numbers import parse_whole
from gecko.probability.results import Result, chance_text
from gecko.probability.work import Progress, Work, finish

_NAME_LENGTH = 30


@dataclass(frozen=True, repr=False)
class Breakdown(Result):
    """One player's equity by the hand held. Hands that cannot be dealt are left out.

    Attributes:
        combos: The equity with each combo.
        classes: The equity with each class of hands, such as `AKs`.
        held: The chance of holding each combo, given everyone else's cards.
    """

    combos: Mapping[Cards, Chance]
    classes: Mapping[str, Chance]
    held: Mapping[Cards, Chance]

    def summary(self) -> Sequence[Sequence[str]]:
        """The classes, best first."""
        ranked = sorted(self.classes.items(), key=lambda item: -float(item[1]))
        return [("Hand", "Equity"), *((name, chance_text(share)) for name, share in ranked)]


@dataclass(frozen=True, repr=False)
class Equity(Result):
    """How a pot is shared at showdown. Each tuple runs by player.

    When one hand faces several seats that share a range, its own figures and every equity come
    far sooner than those seats' wins, ties and breakdowns. These are counted when first asked
    for, and are estimates if that would take too long.

    Attributes:
        players: The ranges, as they were understood.
        board: The board so far.
        dead: The cards that are out of play.
        equity: The expected share of the pot.
        exact: Whether the equities are fractions. If not, every figure is an `Estimate`.
    """

    players: tuple[Range, ...]
    board: Cards
    dead: Cards
    equity: Chances
    exact: bool
    _answer: Answer = field(compare=False)

    @property
    def win(self) -> Chances:
        """The chance of having the best hand alone."""
        return self._outcomes[0]

    @property
    def tie(self) -> Chances:
        """The chance of having the best hand together with others."""
        return self._outcomes[1]

    @cached_property
    def _outcomes(self) -> tuple[Chances, Chances]:
        return finish(self.outcomes_work())

    def outcomes_work(self) -> Work[tuple[Chances, Chances]]:
        """`win` and `tie`, a step at a time."""
        return self._answer.outcomes_work()

    def breakdown(self, player: int = 0, progress: Progress | None = None) -> Breakdown:
        """The equity of a player, counted from 0, with each combo and each class of hands.

        >>> from gecko import equity
        >>> equity(["AA,KQs", "QsQc"], board="Qh9h3c2d").breakdown().classes
        {'AA': Fraction(1, 22), 'KQs': Fraction(0, 1)}
        """
        return finish(self.breakdown_work(player), progress)

    def breakdown_work(self, player: int = 0) -> Work[Breakdown]:
        """`breakdown`, a step at a time."""
        seat = parse_whole(player, 0, len(self.players) - 1, "The player")
        if hand := self.players[seat].hand:
            name, share = CLASSES[CLASS_OF[combo_index(*hand)]], self.equity[seat]
            return Breakdown({hand: share}, {name: share}, {hand: Fraction(1)})
        counts = yield from self._answer.counts_work()
        combos = self._answer.spot.seats[seat].combos.tolist()
        by_combo = counts.shares(seat, np.arange(len(combos)))
        by_class = counts.shares(seat, np.array([CLASS_OF[combo] for combo in combos]))
        return Breakdown(
            {COMBOS[combos[i]]: share for i, share in by_combo.items()},
            {CLASSES[i]: share for i, share in by_class.items()},
            {COMBOS[combos[i]]: chance for i, chance in counts.held(seat).items()},
        )

    def by_next_card(self, progress: Progress | None = None) -> Mapping[Card, Chances] | None:
        """The equities after each card that can come next. None except on a flop or a turn.

        >>> from gecko import equity, parse_cards
        >>> (card,) = parse_cards("2h")
        >>> equity(["AhKh", "QsQc"], board="Qh9h3c").by_next_card()[card]
        (Fraction(17, 22), Fraction(5, 22))
        """
        return finish(self.next_card_work(), progress)

    def next_card_work(self) -> Work[Mapping[Card, Chances] | None]:
        """`by_next_card`, a step at a time."""
        if len(self.board) not in (3, 4):
            return None
        from gecko.holdem.equity.next_card import next_card_work

        return (yield from next_card_work(self._answer.spot, self._answer.effort))

    def summary(self) -> Sequence[Sequence[str]]:
        """A row for each player."""
        names = [str(each) for each in self.players]
        names = [n if len(n) <= _NAME_LENGTH else f"{n[: _NAME_LENGTH - 1]}…" for n in names]
        figures = (map(chance_text, each) for each in (self.equity, self.win, self.tie))
        return [("Player", "Equity", "Win", "Tie"), *zip(names, *figures, strict=True)]
