"""Runs in the browser: the reader's own code, with output as a notebook would show it."""

import ast
import io
import linecache
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any

from gecko import InputError

FILENAME = "<playground>"
MAX_OUTPUT = 200_000

Emit = Callable[[str, str], object]  # Takes "text", "html" or "error", and the content.


class Output(io.StringIO):
    """Passes text on as it is printed, so that it shows even if the code never ends."""

    def __init__(self, emit: Emit) -> None:
        super().__init__()
        self.emit, self.room = emit, MAX_OUTPUT

    def write(self, text: str) -> int:
        if self.room > 0:
            self.emit("text", text[: self.room])
            self._spend(len(text) + 10)
        return len(text)

    def display(self, *values: object) -> None:
        """Show each value as a table, cards or a chart where it has such a form."""
        for value in values:
            as_html = getattr(type(value), "_repr_html_", None)
            if as_html is None:
                self.write(f"{value!r}\n")
            elif self.room > 0:
                self.emit("html", str(as_html(value)))
                self._spend(MAX_OUTPUT // 100)

    def _spend(self, amount: int) -> None:
        self.room -= amount
        if self.room <= 0:
            self.emit("error", "That is as much output as the page shows. The code runs on.")


def _describe(error: BaseException) -> str:
    """A traceback from the reader's code down. Bad input leaves out the library's own frames."""
    report = traceback.TracebackException.from_exception(error)
    frames = [
        frame for frame in report.stack if not frame.filename.endswith("browser_playground.py")
    ]
    if isinstance(error, InputError | SyntaxError):
        frames = [frame for frame in frames if frame.filename == FILENAME]
    report.stack = traceback.StackSummary.from_list(frames)
    return "".join(report.format())[-MAX_OUTPUT:]


def _no_input(prompt: object = "") -> str:
    raise OSError("The playground has no input(). Put the value in the code.")


def run(source: str, emit: Emit) -> None:
    """Run `source` in a fresh namespace, and display the value of a closing expression."""
    output = Output(emit)
    namespace: dict[str, Any] = {
        "__name__": "__main__",
        "display": output.display,
        "input": _no_input,
    }
    linecache.cache[FILENAME] = (len(source), None, source.splitlines(keepends=True), FILENAME)
    try:
        with redirect_stdout(output), redirect_stderr(output), suppress(SystemExit):
            value = execute(source, FILENAME, namespace)
            if value is not None:
                output.display(value)
    except BaseException as error:
        emit("error", _describe(error))


def execute(source: str, filename: str, namespace: dict[str, Any]) -> object:
    """Run `source`, and return the value of its last statement if that is an expression."""
    module = ast.parse(source, filename)
    last = module.body.pop() if module.body and isinstance(module.body[-1], ast.Expr) else None
    exec(compile(module, filename, "exec"), namespace)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), filename, "eval"), namespace)
    return None
