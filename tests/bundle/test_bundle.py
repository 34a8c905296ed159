import ast
import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from gecko import InputError
from gecko.bundle.package import bundle_files, zipped

NAMES = [
    *("README.md", "generate.py", "verify.mjs", "results.json", "sequences.csv"),
    *("mapping.csv", "next-action.svg", "MANIFEST.sha256"),
]


def unpack(folder, p="3/10", n=10, names=NAMES):
    files = bundle_files(p, n)
    for name in names:
        (folder / name).write_bytes(files[name])
    return files


def verify(folder, *flags):
    return subprocess.run(["node", folder / "verify.mjs", *flags], capture_output=True, text=True)


def test_eight_plain_files_and_the_same_zip_each_time():
    files = bundle_files("0.3", 10)
    assert list(files) == NAMES
    assert all("\r" not in data.decode() and data.endswith(b"\n") for data in files.values())
    assert zipped(files) == zipped(bundle_files("30%", "10"))
    with zipfile.ZipFile(io.BytesIO(zipped(files))) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files
    assert "Quota, after CCC: 3/7" in ElementTree.fromstring(files["next-action.svg"])[1].text


def test_format_1_is_what_readers_have_stored():
    stored = Path(__file__).with_name("results-format-1.json").read_bytes()
    assert bundle_files("3/10", 10)["results.json"] == stored
    assert json.loads(stored)["mean_accuracy"] == {"independent": "7/10", "quota": "56/75"}


def test_the_generator_alone_rebuilds_the_tables_from_any_folder(tmp_path):
    files = unpack(tmp_path, names=["generate.py", "verify.mjs"])
    subprocess.run([sys.executable, "-I", "-S", tmp_path / "generate.py"], cwd="/", check=True)
    assert {p.name: p.read_bytes() for p in tmp_path.iterdir()} == {n: files[n] for n in NAMES[1:6]}
    assert "development only" in verify(tmp_path).stdout
    assert "MANIFEST.sha256" in verify(tmp_path, "--publication").stderr


def test_the_generator_is_clean_and_holds_nothing_unused(tmp_path):
    source = unpack(tmp_path)["generate.py"].decode()
    ruff = [sys.executable, "-m", "ruff", "check", "--isolated", "--select=F,I,E3", "--preview"]
    subprocess.run([*ruff, tmp_path / "generate.py"], check=True)
    defined = [n.name for n in ast.walk(ast.parse(source)) if isinstance(n, ast.FunctionDef)]
    assert [name for name in defined if source.count(name) == 1 and name[0] != "_"] == []
    assert "gecko" not in source


@pytest.mark.parametrize(
    ("p", "n"),
    [("3/10", 10), ("0", 1), ("1", 3), ("1/2", 2), ("1/2", 4), ("5/7", 9), ("0.137", 16)],
)
def test_it_verifies_and_rejects_eleven_corruptions(tmp_path, p, n):
    unpack(tmp_path, p, n)
    result = verify(tmp_path, "--publication")
    assert (result.returncode, result.stderr, result.stdout.count("rejects")) == (0, "", 11)


@pytest.mark.parametrize(
    ("name", "old", "new", "blamed"),
    [
        (
            "results.json",
            '"43/60"',
            '"86/120"',
            "results.json, field accuracy_by_position[quota][5]",
        ),
        ("results.json", '"inputs"', '"extra": 1, "inputs"', "results.json, field extra"),
        ("results.json", "{", "", "results.json: SyntaxError"),
        ("sequences.csv", "1/120", "1/121", "sequences.csv, row 128"),
        ("sequences.csv", "\n", "\r\n", "sequences.csv, header"),
        ("mapping.csv", "100,Check,Check\n", "", "mapping.csv, row 100"),
        ("next-action.svg", "3/7", "3/8", "checksum of next-action.svg"),
    ],
)
def test_a_failure_names_the_file_and_the_place(tmp_path, name, old, new, blamed):
    files = unpack(tmp_path)
    (tmp_path / name).write_bytes(files[name].replace(old.encode(), new.encode(), 1))
    result = verify(tmp_path)
    assert result.returncode == 1
    assert blamed in result.stderr


@pytest.mark.parametrize(("p", "n"), [("0.3", 21), ("0.123456789", 20)])
def test_a_bundle_too_large_is_refused(p, n):
    with pytest.raises(InputError, match="N"):
        bundle_files(p, n)
