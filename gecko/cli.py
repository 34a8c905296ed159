"""The `gecko` command: a subcommand for each explorer, and one for the bundle."""

import argparse
import io
import json
import sys
import time
from collections.abc import Sequence
from importlib.resources import files
from itertools import takewhile
from pathlib import Path

from gecko import explorers
from gecko.explorers.framework.definition import Explorer, Field, Texts
from gecko.explorers.framework.inputs import Choice
from gecko.probability.errors import InputError, blame, quote
from gecko.probability.printing import columns
from gecko.probability.work import Progress, finish
from gecko.views import View

PROGRESS_AFTER_SECONDS = 0.3
BUNDLE_SUMMARY = "Write the randomizer's reproducibility bundle."


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A pipe on Windows has no ≈ or √ otherwise.
    name, *rest = (sys.argv[1:] if arguments is None else arguments) or ["--help"]
    try:
        if name == "bundle":
            _write_bundle(rest)
        elif name in explorers.names():
            _explore(explorers.load(name), rest)
        else:
            _overview().parse_args(["--help" if name == "help" else name])
    except InputError as error:
        place = f"{error.field}: " if error.field else ""
        print(f"gecko {name}: {place}{error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        sys.stdout = io.StringIO()  # Or Python complains again as it flushes on exit.
        return 141
    except (OSError, UnicodeDecodeError) as error:
        print(f"gecko {name}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _overview() -> argparse.ArgumentParser:
    import ast
    from importlib.metadata import version

    parser = argparse.ArgumentParser("gecko", description="Poker probability, exactly.")
    parser.add_argument("--version", action="version", version=version("gecko-poker"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in explorers.names():
        # Read, not imported: some explorers would bring in NumPy.
        source = files(explorers).joinpath(f"{name}.py").read_text(encoding="utf-8")
        commands.add_parser(name, help=ast.get_docstring(ast.parse(source)))
    commands.add_parser("bundle", help=BUNDLE_SUMMARY)
    return parser


def _parser(command: str, description: str, fields: Sequence[Field]) -> argparse.ArgumentParser:
    """Every input has an option, and the main ones may also be given by position."""
    parser = argparse.ArgumentParser(
        f"gecko {command}",
        description=description,
        epilog="Any input can be @FILE, to read it from a UTF-8 file, or - for standard input.",
        allow_abbrev=False,
    )
    for field in fields:
        option, metavar = _option(field), field.name.upper()
        described = _help(field).replace("%", "%%")
        if field.input.options.get("main"):
            nargs = "*" if field.many else "?"
            parser.add_argument(f"main_{field.name}", metavar=metavar, nargs=nargs, help=described)
            described = f"the same as {metavar}"
        if isinstance(field.input, Choice) and set(field.input.choices) == {"no", "yes"}:
            parser.add_argument(option, action="append", nargs="?", const="yes", help=described)
        else:
            words = "+" if field.many or field.input.lines > 1 else 1
            parser.add_argument(option, action="extend", nargs=words, help=described)
    return parser


def _parse(
    parser: argparse.ArgumentParser, arguments: Sequence[str], fields: Sequence[Field]
) -> argparse.Namespace:
    """If there is just one main input, its words need no quotes: `gecko odds 3 to 1`."""
    main = [field for field in fields if field.input.options.get("main")]
    words = list(takewhile(lambda word: not word.startswith(("-", "@")), arguments))
    if len(main) == 1 and not main[0].many and words:
        arguments = [" ".join(words), *arguments[len(words) :]]
    options, extra = parser.parse_known_intermixed_args(arguments)
    if extra:
        raise InputError(
            f"{quote(' '.join(extra))} is not understood. Put quotes around an input that has "
            f"spaces in it, and see {parser.prog} --help for the options."
        )
    return options


def _option(field: Field) -> str:
    return f"--{field.name.replace('_', '-')}"


def _own_question(explorer: Explorer, given: Texts) -> Texts:
    """`given`, completed without the example unless nothing at all is given."""
    if not given:
        return given
    usual = {f.name: [f.usual] for f in explorer.fields if f.usual is not None}
    own = usual | given
    texts = explorer.texts(own)
    if missing := [
        f for f in explorer.fields if f.example and f.name not in own and f.applies(texts)
    ]:
        wanted = (f"{_option(f)} ({f.input.label})" for f in missing)
        raise InputError(f"This also needs {', '.join(wanted)}.")
    return own


def _help(field: Field) -> str:
    parts = [field.input.label, field.input.options.get("hint", "").rstrip(".")]
    if isinstance(field.input, Choice):
        parts.append(f"One of: {', '.join(field.input.choices)}")
    if field.usual:
        parts.append(f"Default: {field.usual}")
    elif any(field.defaults):
        kind = "Example" if field.example or field.usual == "" else "Default"
        parts.append(f"{kind}: {_short(' '.join(field.defaults))}")
    return ". ".join(filter(None, parts))


def _given(options: argparse.Namespace, fields: Sequence[Field]) -> Texts:
    given: Texts = {}
    for field in fields:
        placed = getattr(options, f"main_{field.name}", None)
        texts = [placed] if isinstance(placed, str) else placed or []
        if texts := texts + (getattr(options, field.name) or []):
            with blame(field.name):
                read = [_read(text) for text in texts]
            one_list = field.input.lines > 1 and not field.many and not placed
            given[field.name] = ["\n".join(read)] if one_list else read
    return given


def _read(text: str) -> str:
    if text == "-":
        return sys.stdin.buffer.read().decode("utf-8-sig")
    return Path(text[1:]).read_text(encoding="utf-8-sig") if text.startswith("@") else text


def _progress() -> Progress:
    """Report on standard error: in place on a terminal, and a line now and then in a log."""
    terminal = sys.stderr.isatty()
    due = time.monotonic() + (PROGRESS_AFTER_SECONDS if terminal else 2)

    def report(done: float) -> None:
        nonlocal due
        if time.monotonic() >= due:
            print(f"Working: {done:4.0%}", end="\r" if terminal else "\n", file=sys.stderr)
            due = time.monotonic() + (0.1 if terminal else 5)

    return report


def _explore(explorer: Explorer, arguments: Sequence[str]) -> None:
    parser = _parser(explorer.name, explorer.description, explorer.fields)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print JSON, with exact fractions")
    output.add_argument("--full", action="store_true", help="print every row of long tables")
    output.add_argument("--csv", metavar="WORDS", help="print the table with this in its title")
    options = _parse(parser, arguments, explorer.fields)
    given = _given(options, explorer.fields)
    reading = explorer.read(given)
    for field in explorer.fields:
        if field.name in given and not field.applies(reading.texts) and not reading.errors:
            choice, values = field.input.options["when"]
            raise InputError(f"This needs --{choice} {' or '.join(values)}.", field.name)
    if not reading.errors:
        reading = explorer.read(_own_question(explorer, given))
    view = finish(explorer.work(reading), _progress())
    if sys.stderr.isatty():
        print(" " * 14, end="\r", file=sys.stderr)

    used = [field for field in explorer.fields if field.applies(reading.texts)]
    if options.json:
        inputs = {
            f.name: reading.texts[f.name] if f.many else reading.texts[f.name][0] for f in used
        }
        print(json.dumps({"explorer": explorer.name, "inputs": inputs, **view.json()}, indent=2))
    elif options.csv is not None:
        sys.stdout.buffer.write(_csv(view, options.csv))
    else:
        # Defaults are shown too, so that no answer rests on an input that the user cannot see.
        mark = "(default)" if given else "(example)"
        rows = [
            [f.label(i), _short(text), "" if f.name in given else mark]
            for f in used
            for i, text in enumerate(reading.texts[f.name])
            if text
        ]
        print(f"{columns(rows)}\n\n{view.text() if options.full else view.brief()}".strip())
    sys.stdout.flush()


def _short(text: str) -> str:
    return quote("; ".join(line for line in text.splitlines() if line.strip()), 70)[1:-1]


def _csv(view: View, words: str) -> bytes:
    tables = {name: make for name, make in view.files().items() if name.endswith(".csv")}
    wanted = "-".join(words.lower().split())
    found = [name for name in tables if name == f"{wanted}.csv"] or [
        n for n in tables if wanted in n
    ]
    if len(found) != 1:
        names = ", ".join(name.removesuffix(".csv") for name in tables)
        raise InputError(f"{quote(words)} must pick out one of these tables: {names}.")
    return tables[found[0]]()


def _write_bundle(arguments: Sequence[str]) -> None:
    from gecko.bundle.package import bundle_files

    randomizer = explorers.load("randomizer")
    fields = [randomizer.field("p"), randomizer.field("n")]
    parser = _parser("bundle", BUNDLE_SUMMARY, fields)
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="the folder to fill")
    parser.add_argument("--force", action="store_true", help="replace files that are already there")
    options = _parse(parser, arguments, fields)
    values = randomizer.read(_given(options, fields)).arguments()
    contents = {
        options.out / name: data for name, data in bundle_files(values["p"], values["n"]).items()
    }
    present = [path for path in contents if path.exists() or path.is_symlink()]
    if present and not options.force:
        names = ", ".join(path.name for path in present)
        raise InputError(f"{options.out} already has {names}. Add --force to replace them.")
    options.out.mkdir(parents=True, exist_ok=True)
    for path, data in contents.items():
        path.unlink(missing_ok=True)  # So that a link is replaced, and not the file it points to.
        path.write_bytes(data)
        print(path)
