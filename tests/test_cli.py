import json
import shlex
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


def answer(capsys, line):
    assert main([*shlex.split(line), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("line", "missing"),
    [
        ("deal '5000 3000 2000'", "--payouts"),
        ("deal --payouts 50 30 20", "--stacks"),
        ("bubble '5000 3000 2000' '50 30'", "--caller"),
        ("bayes AhKh 'QQ+; AK'", "--pot"),
        ("call 100", "--call"),
        ("equity --board Qh9h3c", "--players"),
        ("potential AsAd", "--board"),
        ("places '50% 50%'", "--payouts"),
        ("games '1: 1/2, 2: 1/2'", "--second"),
        ("distribution binomial --n 20", "--p"),
        ("distribution hypergeometric --draws 5", "--population"),
    ],
)
def test_the_example_never_completes_the_users_question(line, missing, capsys):
    assert main(shlex.split(line)) == 2
    assert f"also needs {missing}" in capsys.readouterr().err


def test_a_call_with_no_chance_of_winning_gets_its_price_and_no_verdict(capsys):
    assert answer(capsys, "call 100 50")["blocks"][0]["figures"] == {"Break-even chance": "1/3"}


def test_chances_start_from_no_cards(capsys):
    assert answer(capsys, "chances --event quads")["blocks"][0]["figures"]["Chance"] == "1/595"


def test_potential_has_one_opponent_as_in_the_library(capsys):
    assert answer(capsys, "potential JhTh Qh9h3c2d")["inputs"]["opponents"] == "1"


def test_inputs_that_were_not_given_are_marked(capsys):
    assert main(["randomizer", "1/3"]) == main(["deal"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[:2] == ["Bet frequency, p 1/3", "Block length, N 10 (default)"]
    assert "Stacks Gold 60M; Wasicka 18M; Binger 11M (example)" in lines


@pytest.mark.parametrize(
    ("loose", "strict"),
    [
        ("odds 3 to 1", "odds '3 to 1'"),
        ("ladder Ah Kh Qh Jh 9h", "ladder AhKhQhJh9h"),
        ("deal --stacks Ann 500 Bo 300 --payouts 50 30", "deal 'Ann 500, Bo 300' '50 30'"),
        (
            "equity AA KK QQ --exact --board 2c3d7h8s",
            "equity AA KK QQ --board 2c3d7h8s --exact yes",
        ),
    ],
)
def test_words_need_no_quotes_where_they_can_mean_one_thing(loose, strict, capsys):
    assert answer(capsys, loose)["blocks"][:-1] == answer(capsys, strict)["blocks"][:-1]


def test_a_stray_word_does_not_join_another_input(capsys):
    assert main(["chances", "AhKh", "--dead", "2c", "3c"]) == 2
    assert "Put quotes" in capsys.readouterr().err
