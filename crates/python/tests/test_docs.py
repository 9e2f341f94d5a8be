"""Runs the Python code that the READMEs and `docs/` show."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
PATTERNS = "README.md", "crates/*/README.md", "docs/**/*.md"
PAGES = [page for pattern in PATTERNS for page in ROOT.glob(pattern)]


def code(page):
    blocks = page.read_text("utf-8").split("```python\n")[1:]
    # The tests of the adapters run theirs.
    blocks = [it for it in blocks if not it.startswith("from game2048.sb3")]
    return "\n".join(it.split("```")[0] for it in blocks)


@pytest.mark.parametrize("page", [it for it in PAGES if code(it)], ids=str)
def test_the_code_of_a_page_runs(page):
    subprocess.run([sys.executable, "-c", code(page)], check=True)
