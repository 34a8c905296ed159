"""An explorer: a function from declared inputs to the blocks of a view."""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, TypeAlias, get_type_hints

from gecko.explorers.framework.inputs import Input, Many
from gecko.probability.errors import InputError, blame, quote
from gecko.probability.work import Work
from gecko.views import Block, View

# An explorer yields each block when it is ready, and between them the share of its work done.
Blocks: TypeAlias = Generator[Block | float, None, None]
Texts: TypeAlias = dict[str, list[str]]
Given: TypeAlias = Mapping[str, str | Sequence[str]]

MAX_TEXT_LENGTH = 100_000


class Field:
    """One parameter of an explorer. It holds a list of texts, of length one unless it is a Many."""

    def __init__(self, name: str, declared: Input | Many) -> None:
        self.name = name
        self.many = declared if isinstance(declared, Many) else None
        self.input = declared.each if isinstance(declared, Many) else declared
        self.defaults = list(self.many.defaults) if self.many else [self.input.default]
        self.least, self.most = (self.many.least, self.many.most) if self.many else (1, 1)
        options = self.input.options
        self.example = options.get("example", options.get("main", False))
        self.usual = options.get("usual", "" if options.get("optional") else None)

    def label(self, index: int) -> str:
        return f"{self.input.label} {index + 1}" if self.many else self.input.label

    def applies(self, texts: Texts) -> bool:
        when = self.input.options.get("when")
        return when is None or texts[when[0]][0].strip().lower() in when[1]

    def read(self, text: str, index: int) -> Any:
        with blame(self.name, index):
            if len(text) > MAX_TEXT_LENGTH:
                raise InputError(f"This is too long: the limit is {MAX_TEXT_LENGTH:,} characters.")
            return self.input.read(text)

    def edit(self, texts: list[str], index: int, action: str) -> list[str]:
        if self.many and action == "+":
            return [*texts, self.input.default][: self.most]
        if self.many and action == "-":
            return texts[:index] + texts[index + 1 :] if len(texts) > self.least else texts
        with blame(self.name, index):
            return [*texts[:index], self.input.edit(texts[index], action), *texts[index + 1 :]]


class Reading:
    """Every field's texts, read once: the values that could be had, and the errors."""

    def __init__(self, fields: Sequence[Field], texts: Texts) -> None:
        self.fields, self.texts = fields, texts
        self.values: dict[str, list[Any]] = {}
        self.errors: list[InputError] = []
        for field in fields:
            given = texts[field.name] if field.applies(texts) else field.defaults
            if not field.least <= len(given) <= field.most:
                wanted = f"{field.least} to {field.most} entries" if field.many else "one entry"
                self.errors.append(
                    InputError(f"This takes {wanted}, not {len(given):,}.", field.name)
                )
            self.values[field.name] = [
                self._read(field, *entry) for entry in enumerate(given[: field.most])
            ]

    def _read(self, field: Field, index: int, text: str) -> Any:
        try:
            return field.read(text, index)
        except InputError as error:
            self.errors.append(error)
            return None

    def arguments(self) -> dict[str, Any]:
        if self.errors:
            raise self.errors[0]
        return {
            f.name: self.values[f.name] if f.many else self.values[f.name][0] for f in self.fields
        }


class Explorer:
    """One definition, from which the page, the live page, the command and the notebook view come.

    The function's docstring is its description. Each parameter is `Annotated[type, input]`.
    """

    def __init__(
        self, function: Callable[..., Blocks], title: str, presets: Mapping[str, Given]
    ) -> None:
        self.function, self.title, self.presets = function, title, presets
        self.name = function.__name__
        self.description = function.__doc__ or ""
        hints = get_type_hints(function, include_extras=True)
        self.fields = [
            Field(name, hint.__metadata__[0]) for name, hint in hints.items() if name != "return"
        ]

    def field(self, name: str) -> Field:
        for field in self.fields:
            if field.name == name:
                return field
        names = ", ".join(field.name for field in self.fields)
        raise InputError(f"{self.name} has no input {quote(name)}. It has: {names}.")

    def texts(self, given: Given) -> Texts:
        """The given texts, with defaults for the rest."""
        texts = {field.name: list(field.defaults) for field in self.fields}
        for name, text in given.items():
            texts[self.field(name).name] = [text] if isinstance(text, str) else list(text)
        return texts

    def read(self, given: Given) -> Reading:
        return Reading(self.fields, self.texts(given))

    def work(self, reading: Reading, blocks: list[Block] | None = None) -> Work[View]:
        """Compute the view. `blocks` collects its parts as they come."""
        blocks = [] if blocks is None else blocks
        done = 0.0
        for step in self.function(**reading.arguments()):
            if isinstance(step, Block):
                blocks.append(step)
            else:
                done = step
            yield done
        return View(*blocks)


def explorer(
    title: str, presets: Mapping[str, Given] | None = None
) -> Callable[[Callable[..., Blocks]], Explorer]:
    """Declare an explorer. A preset names the inputs that differ from the defaults."""
    return lambda function: Explorer(function, title, presets or {})
