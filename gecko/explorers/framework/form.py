"""An explorer's form, as HTML."""

from collections.abc import Iterator

from gecko.explorers.framework.definition import Explorer, Field, Reading
from gecko.explorers.framework.inputs import edit_button
from gecko.views.markup import Html, tag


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
