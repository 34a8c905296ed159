import json
import subprocess
import sys

import pytest

from gecko import explorers
from gecko.bundle.package import bundle_files
from gecko.cli import main


def test_a_readable_table(capsys):
    assert main(["equity", "AhKh", "--board", "Qh9h3c", "QsQc"]) == 0
    assert "25.56% (23/90)" in capsys.readouterr().out


def test_json_has_exact_fractions_and_the_inputs(capsys):
    assert main(["randomizer", "30%", "--n", "10", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["inputs"] == {"p": "30%", "n": "10", "history": ""}
    assert list(result["blocks"][0]["figures"].values()) == ["7/10", "56/75"]


def test_an_input_from_a_file_and_a_table_as_csv(tmp_path, capsys):
    (tmp_path / "map.csv").write_bytes(b"\xef\xbb\xbfAction,Percent\r\n=Bet,30\r\nCheck,70\r\n")
    assert main(["mapping", f"@{tmp_path / 'map.csv'}", "--csv", "action"]) == 0
    assert "'=Bet,1–30,30%" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["randomizer", "1.5"], "p: “1.5” is not a probability"),
        (["randomizer", "0.3", "--p", "0.4"], "one entry, not 2"),
        (["randomizer", "--csv", "chance"], "one of these tables"),
        (["mapping", "@no-such-file"], "no-such-file"),
        (["equity", "AhKh", "AhQc"], "Ah"),
    ],
)
def test_errors_go_to_stderr_with_status_2(arguments, words, capsys):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert not out
    assert words in err


@pytest.mark.parametrize("name", [*explorers.names(), "bundle"])
def test_help(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([name, "--help"])
    assert f"gecko {name}" in capsys.readouterr().out


def test_the_bundle_overwrites_nothing_unasked(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    command = ["bundle", "1/3", "5", "--out", str(tmp_path)]
    assert main(command) == 2
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"README.md": "mine"}
    assert main([*command, "--force"]) == 0
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == bundle_files("1/3", 5)


@pytest.mark.parametrize("command", ["--help", "randomizer", "deal", "outs", "distribution"])
def test_commands_that_need_no_numpy_start_without_it(command):
    arguments = [sys.executable, "-X", "importtime", "-m", "gecko", command]
    imports = subprocess.run(arguments, capture_output=True, text=True, check=True).stderr
    assert "gecko.cli" in imports
    assert "numpy" not in imports
