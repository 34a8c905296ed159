"""The Python side of a live page. The worker calls these functions, with JSON both ways."""

import json
from collections.abc import Iterator
from time import perf_counter

from gecko.explorers import load
from gecko.explorers.framework.form import form_html
from gecko.probability.errors import InputError
from gecko.probability.work import finish
from gecko.views import Block, View

SLICE_SECONDS = 0.03  # How long work runs before the worker looks for newer input.
PARTIAL_SECONDS = 0.06  # Work that ends sooner than this repaints once.

latest: dict[str, tuple[str, View]] = {}


def run(name: str, given: str) -> Iterator[str]:
    """Updates for the page, one after each slice of work. The last has `done` set."""
    explorer = load(name)
    reading = explorer.read(json.loads(given))
    update: dict[str, object] = {"form": form_html(explorer, reading)}
    blocks: list[Block] = []
    rendered: list[str] = []
    start = paused = perf_counter()
    try:
        for done in explorer.work(reading, blocks):
            if perf_counter() - paused < SLICE_SECONDS:
                continue
            if perf_counter() - start > PARTIAL_SECONDS and len(blocks) > len(rendered):
                rendered += [block.html() for block in blocks[len(rendered) :]]
                update["view"] = "".join(rendered)
            yield json.dumps({**update, "progress": done})
            update, paused = {}, perf_counter()
        rendered += [block.html() for block in blocks[len(rendered) :]]
    except InputError as error:
        reading.errors.append(error)
        yield json.dumps({"form": form_html(explorer, reading), "invalid": True, "done": True})
    else:
        latest[name] = given, View(*blocks)
        yield json.dumps({**update, "view": "".join(rendered), "done": True})


def edit(name: str, field: str, texts: str, index: int, action: str) -> str:
    """A field's texts after an action of its aid. Text that cannot be read is left as typed."""
    try:
        return json.dumps(load(name).field(field).edit(json.loads(texts), index, action))
    except InputError:
        return texts


def download(name: str, given: str, filename: str) -> bytes:
    """One of the files that the view for these inputs offers."""
    shown, view = latest.get(name, ("", View()))
    if shown != given:
        explorer = load(name)
        view = finish(explorer.work(explorer.read(json.loads(given))))
    return view.files()[filename]()
