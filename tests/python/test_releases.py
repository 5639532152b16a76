"""Each release's programs print what they printed then. See tests/releases/README.md."""

import subprocess
import sys
from pathlib import Path

import pytest

RELEASES = Path(__file__).resolve().parents[1] / "releases"


@pytest.mark.parametrize("program", ["29874e9/api.py", "29874e9/pickles.py"])
def test_it_prints_the_same(program, tmp_path):
    command = [sys.executable, "-B", "-X", "utf8", RELEASES / program]
    printed = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8", timeout=300)
    expected = (RELEASES / f"{program}.out").read_text(encoding="utf-8")
    assert printed.splitlines() == expected.splitlines()
