"""An explorer as the site is built: its element, and links to it."""

from urllib.parse import urlencode

from gecko.explorers.framework.definition import Explorer, Given
from gecko.explorers.framework.form import form_html
from gecko.probability.work import finish
from gecko.views.markup import Html, tag


def query(explorer: Explorer, given: Given) -> str:
    """The query of a link. It names every input, so that later defaults cannot change it."""
    texts = {f"{explorer.name}.{name}": text for name, text in explorer.texts(given).items()}
    return "?" + urlencode(texts, doseq=True, safe="/,:")


def element_html(explorer: Explorer, given: Given, **attributes: str | bool) -> Html:
    """The explorer as built: its form and its result, readable without JavaScript."""
    reading = explorer.read(given)
    view = finish(explorer.work(reading))
    presets = [
        tag("a", name, href=query(explorer, texts)) for name, texts in explorer.presets.items()
    ]
    status = tag(
        "div",
        tag(
            "span",
            "Worked out when the site was built. Changing it needs JavaScript.",
            class_="words",
        ),
        tag("progress", max=1, hidden=True, aria_label="Progress"),
        tag("button", "Stop", type="button", class_="small", data_stop=True, hidden=True),
        tag("button", "Try again", type="button", class_="small", data_retry=True, hidden=True),
        class_="status",
    )
    return tag(
        "gecko-explorer",
        tag("p", explorer.title, class_="title"),
        tag("p", tag("span", "Try"), presets, class_="presets") if presets else None,
        form_html(explorer, reading),
        status,
        tag("div", view.html(), class_="view"),
        tag("p", class_="announcement", role="status"),
        name=explorer.name,
        class_="gecko",
        role="region",
        aria_label=explorer.title,
        data_state="static",
        **attributes,
    )
