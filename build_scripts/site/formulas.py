"""TeX typeset by KaTeX at build time, so that pages need no script for it."""

import html
import json
import re
from collections.abc import Callable
from pathlib import Path

from build_scripts.paths import output_of
from gecko.views.markup import Html, tag

# As Markdown's arithmatex extension leaves them.
_FORMULA = re.compile(r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>', re.DOTALL)


def typeset(page: str, prepare: Callable[[str], str] = str) -> str:
    """`page` with its formulas as HTML and MathML. `prepare` may rewrite each one's TeX."""
    formulas = [
        (prepare(html.unescape(tex)), kind == "div") for kind, tex in _FORMULA.findall(page)
    ]
    if not formulas:
        return page
    script = Path(__file__).with_name("katex.mjs")
    results = iter(json.loads(output_of("node", script, stdin=json.dumps(formulas))))

    def replace(found: re.Match[str]) -> str:
        focus = 0 if found[1] == "div" else None  # A wide one scrolls, by keyboard too.
        return tag(
            found[1],
            Html(next(results)),
            class_="formula",
            tabindex=focus,
            data_search_exclude=True,
        )

    return _FORMULA.sub(replace, page)
