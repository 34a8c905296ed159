"""The project as a whole: its tables, its layers and its installation."""

import ast
import os
import shutil
import subprocess
import sys

import pytest

import gecko
from build_scripts.paths import ROOT
from build_scripts.tables import makers

LAYERS = {"probability": 0, "holdem": 1, "views": 2, "bundle": 2, "explorers": 3}
UV = os.environ.get("UV") or next(ROOT.glob(".tools/*/*/uv"))


@pytest.mark.parametrize("path", makers())
def test_a_stored_table_is_what_the_core_produces(path):
    same = makers()[path]() == (ROOT / path).read_bytes()
    assert same, "Run: python3 build_scripts/dev.py data"


def test_every_table_has_a_maker():
    assert {path.relative_to(ROOT).as_posix() for path in ROOT.glob("data/*.csv")} <= set(makers())


def test_imports_point_one_way():
    for path in ROOT.glob("gecko/*/**/*.py"):
        layer = path.relative_to(ROOT).parts[1]
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                top, *rest = getattr(node, "module", node.names[0].name).split(".")
                if top == "gecko":
                    assert rest[0] == layer or LAYERS[rest[0]] < LAYERS[layer], path
                else:
                    assert top in sys.stdlib_module_names or (top, layer) == ("numpy", "holdem"), (
                        path
                    )


@pytest.mark.parametrize("name", gecko.__all__)
def test_a_public_name_is_in_the_reference(name):
    public = getattr(gecko, name)
    pages = "".join(path.read_text("utf-8") for path in ROOT.glob("docs/reference/api/*.md"))
    assert f"::: {public.__module__}.{name}\n" in pages


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout(source, tmp_path):
    def run(*command):
        return subprocess.run(
            command, cwd=tmp_path, stdout=subprocess.PIPE, check=True, encoding="utf-8"
        ).stdout

    if source == "wheel":
        package = next(ROOT.glob("site/downloads/*.whl"))
    else:
        # A repository of the files as they stand, so that uncommitted work is tested too.
        shutil.copytree(ROOT / "gecko", tmp_path / "repo/gecko")
        for name in ("pyproject.toml", "README.md", ".gitignore"):
            shutil.copy(ROOT / name, tmp_path / "repo")
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Copy"]):
            run("git", "-C", "repo", *command)
        package = f"git+{(tmp_path / 'repo').as_uri()}"
    run(UV, "venv", "--quiet", "--python", sys.executable, "env")
    run(UV, "pip", "install", "--quiet", "--python", "env", package)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")

    library = "import gecko; print(gecko.equity(['AsTd', 'AA']).equity[0])"
    assert run(scripts / "python", "-c", library) == "52237/642114\n"
    assert "197833/428076" in run(scripts / "gecko", "equity", "AhKh", "QsQc")
    run(scripts / "gecko", "bundle", "--out", "bundle")
    run("node", "bundle/verify.mjs", "--publication")
    typed = "import gecko; reveal_type(gecko.compare_policies(0.3, 10).quota.mean_accuracy)"
    checked = run(
        sys.executable, "-m", "mypy", "--python-executable", scripts / "python", "-c", typed
    )
    assert "fractions.Fraction" in checked
