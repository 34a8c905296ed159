"""The diagram of the next action after three Checks and after three Bets."""

from collections.abc import Iterator
from fractions import Fraction

from gecko.bundle.tables import bet_after_prefix
from gecko.probability.printing import percent, ratio
from gecko.probability.randomizer import Independent, Quota

# A page that inlines the diagram sets these variables; the file alone uses the fallbacks.
STYLE = """\
.next-action text { font: 14px system-ui, sans-serif; fill: var(--g-ink, #1d2420); }
.next-action .paper { fill: var(--g-panel, #ffffff); }
.next-action .track { fill: var(--g-well, #ebe9e1); }
.next-action .strong { font-weight: 600; }
.next-action .Independent { fill: var(--g-s0, #0b7a69); }
.next-action .Quota { fill: var(--g-s1, #c75a12); }"""
WIDTH, BAR, PANEL = 380, 348, 146


def _words(chance: Fraction | None) -> str:
    if chance is None:
        return "does not arise"
    exact = ratio(chance)
    return f"{exact} ({percent(chance)})" if len(exact) <= 14 else f"about {percent(chance)}"


def _panel(prefix: str, chances: dict[str, Fraction | None], top: int) -> Iterator[str]:
    for i, action in enumerate(prefix + "?"):
        x = 16 + 30 * i
        yield f'<rect class="track" x="{x}" y="{top}" width="26" height="30" rx="4"/>'
        centre = f'x="{x + 13}" y="{top + 20}" text-anchor="middle"'
        yield f'<text class="strong" {centre}>{action}</text>'
    yield f'<text class="strong" x="144" y="{top + 20}">Chance of a Bet next</text>'
    for i, (name, chance) in enumerate(chances.items()):
        y = top + 54 + 42 * i
        yield f'<text x="16" y="{y}">{name}</text>'
        yield f'<text x="{16 + BAR}" y="{y}" text-anchor="end">{_words(chance)}</text>'
        for style, share in (("track", 1), (name, chance or 0)):
            size = f'width="{round(BAR * share)}" height="12"'
            yield f'<rect class="{style}" x="16" y="{y + 7}" {size} rx="3"/>'


def next_action_svg(p: Fraction, n: int) -> str:
    policies = {"Independent": Independent(p, n), "Quota": Quota(p, n)}
    panels = {
        prefix: {name: bet_after_prefix(policy, prefix) for name, policy in policies.items()}
        for prefix in ("CCC", "BBB")
    }
    description = " ".join(
        f"{name}, after {prefix}: {_words(chance)}."
        for prefix, chances in panels.items()
        for name, chance in chances.items()
    )
    height = 2 * PANEL + 8
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" class="next-action" role="img"'
        f' viewBox="0 0 {WIDTH} {height}"'
        ' aria-labelledby="next-action-title next-action-description">',
        f'<title id="next-action-title">The chance of a Bet next, for p = {p} and N = {n}</title>',
        f'<desc id="next-action-description">B is Bet and C is Check. {description}</desc>',
        f"<style>\n{STYLE}\n</style>",
        f'<rect class="paper" width="{WIDTH}" height="{height}" rx="10"/>',
    ]
    for i, (prefix, chances) in enumerate(panels.items()):
        lines += _panel(prefix, chances, 16 + PANEL * i)
    return "\n".join([*lines, "</svg>\n"])
