"""The bundle's eight files, the same bytes wherever they are made."""

import hashlib
import io
import zipfile
from collections.abc import Mapping
from fractions import Fraction
from importlib.resources import files

from gecko.bundle.assembly import assemble
from gecko.bundle.diagram import next_action_svg
from gecko.bundle.tables import tables
from gecko.probability.errors import InputError, blame
from gecko.probability.numbers import NumberLike, parse_whole
from gecko.probability.randomizer import compare_policies

MAX_DECISIONS = 20
MAX_SEQUENCES_BYTES = 80_000_000


def _text(name: str) -> str:
    return files("gecko.bundle").joinpath(name).read_text(encoding="utf-8")


def _generator(p: Fraction, n: int) -> str:
    imports, code = assemble("gecko.bundle.tables", "write_tables")
    return (
        '"""Write results.json, sequences.csv and mapping.csv beside this file.\n\n'
        "Needs Python 3.11 or later, and nothing else. B is Bet and C is Check.\n"
        f'"""\n\n{imports}\n\n'
        f"P = {p!r}  # The chance of a Bet\n"
        f"N = {n}  # Decisions in a block\n\n{code}\n\n\n"
        'if __name__ == "__main__":\n'
        "    write_tables(Path(__file__).resolve().parent, P, N)\n"
    )


def checksums(contents: Mapping[str, bytes]) -> bytes:
    """A list that `sha256sum -c` reads."""
    lines = (f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in contents.items())
    return "".join(lines).encode()


def bundle_files(p: NumberLike, n: NumberLike) -> dict[str, bytes]:
    """Each of the eight files by name."""
    with blame("n"):
        decisions = parse_whole(n, 1, MAX_DECISIONS, "A bundle lists all 2^N sequences, so N")
    chance = compare_policies(p, decisions).quota.p
    row_length = decisions * (1 + 2 * len(str(chance.denominator - 1))) + 12
    if 2**decisions * row_length > MAX_SEQUENCES_BYTES:
        limit = f"{MAX_SEQUENCES_BYTES // 10**6} MB"
        raise InputError(f"sequences.csv would pass {limit}. Lower N, or give p fewer digits.", "n")
    contents = {
        "README.md": _text("README.md").format(p=chance, n=decisions, rows=2**decisions).encode(),
        "generate.py": _generator(chance, decisions).encode(),
        "verify.mjs": _text("verify.mjs").encode(),
        **tables(chance, decisions),
        "next-action.svg": next_action_svg(chance, decisions).encode(),
    }
    return {**contents, "MANIFEST.sha256": checksums(contents)}


def zipped(contents: Mapping[str, bytes]) -> bytes:
    """A zip with no dates and no compression, since compressed bytes vary with the zlib in use."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in contents.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data)
    return buffer.getvalue()
