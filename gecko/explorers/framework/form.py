"""An explorer's form and its whole element, as HTML."""

from collections.abc import Iterator
from urllib.parse import urlencode

from gecko.explorers.framework.definition import Explorer, Field, Given, Reading
from gecko.explorers.framework.inputs import edit_button
from gecko.probability.work import finish
from gecko.views.markup import Html, tag


def query(explorer: Explorer, given: Given) -> str:
    """The query of a link. It names every input, so that later defaults cannot change it."""
    texts = {f"{explorer.name}.{name}": text for name, text in explorer.texts(given).items()}
    return "?" + urlencode(texts, doseq=True, safe="/,:")


def form_html(explorer: Explorer, reading: Reading) -> Html:
    """The controls, their aids, and each error beside the control at fault."""
    shown = {field.name: field for field in explorer.fields if field.applies(reading.texts)}
    messages: dict[tuple[str, int], str] = {}
    for error in reading.errors:
        name = error.field if error.field in shown else next(iter(shown))
        index = min(error.index or 0, len(reading.values[name]) - 1)
        messages.setdefault((name, index), str(error))

    def fields(advanced: bool) -> list[Html]:
        chosen = (f for f in explorer.fields if f.input.options.get("advanced", False) == advanced)
        return [html for f in chosen for html in _field_html(explorer, f, reading, messages)]

    folded = [field for field in shown.values() if field.input.options.get("advanced")]
    in_use = any(reading.texts[f.name] != f.defaults or (f.name, 0) in messages for f in folded)
    more = tag(
        "details",
        tag("summary", "More options"),
        tag("div", fields(advanced=True), class_="fields"),
        class_="more",
        open=in_use,
        hidden=not folded,
    )
    return tag("form", tag("div", fields(advanced=False), class_="fields"), more, novalidate=True)


def _field_html(
    explorer: Explorer, field: Field, reading: Reading, messages: dict[tuple[str, int], str]
) -> Iterator[Html]:
    texts, options = reading.texts[field.name][: field.most], field.input.options
    applies = field.applies(reading.texts)
    for index, text in enumerate(texts):
        key, label = f"{explorer.name}-{field.name}-{index}", field.label(index)
        message, hint = messages.get((field.name, index)), options.get("hint")
        control = field.input.control(
            text,
            {
                "name": field.name,
                "id": key,
                "aria_invalid": "true" if message else None,
                "aria_describedby": f"{key}-message",
            },
        )
        aid = field.input.aid(text, reading.values[field.name][index], label) if applies else None
        removable = len(texts) > field.least
        yield tag(
            "div",
            tag(
                "div",
                tag("label", label, for_=key),
                edit_button("Remove", "-", aria_label=f"Remove {label}") if removable else None,
                class_="label",
            ),
            control,
            tag(
                "div",
                tag("p", message, class_="message", role="alert"),
                tag("p", hint, class_="hint") if hint and not index else None,
                id=f"{key}-message",
            ),
            tag("div", aid, class_="aid"),
            id=f"{key}-field",
            class_="field wide" if options.get("wide") else "field",
            data_field=field.name,
            data_index=index,
            hidden=not applies,
        )
    if field.many:
        add = edit_button(
            f"Add a {field.input.label.lower()}", "+", disabled=len(texts) >= field.most
        )
        yield tag(
            "div",
            add,
            id=f"{explorer.name}-{field.name}-add",
            class_="add",
            data_field=field.name,
            data_index=0,
        )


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
