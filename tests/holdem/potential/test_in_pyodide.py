"""Every method of counting gives the same fractions where NumPy's integers are 32-bit."""

from build_scripts.runtime.packs import under_pyodide

SCRIPT = """
import gecko

FINE = "TT+:0.333331,A9s+:0.749993,KQ,65s"
for board, field, opponents, villain in [
    ("Qh9h3c", FINE, 1, None),
    ("Qh9h3c", "random", 4, None),
    ("Qh9h3c2h", "random", 9, None),
    ("Qh9h3c2h", FINE, 5, None),
    ("Qh9h3c2h", "random", 3, FINE),
    ("Qh9h3c2h", "random,AA:0.5", 7, None),
]:
    r = gecko.potential("QsTh", board, field, opponents, villain=villain)
    print(*r.table.values(), r.equity, r.reverse_potential, r.robust_outs, *r.blockers)
"""


def test_pyodide_agrees(tmp_path, capsys):
    script = tmp_path / "spots.py"
    script.write_text(SCRIPT)
    exec(SCRIPT, {})
    assert under_pyodide(script) == capsys.readouterr().out
