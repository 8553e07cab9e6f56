import doctest
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_interface_example_runs():
    failed, tried = doctest.testfile(str(ROOT / "docs/interface.md"), False, encoding="utf-8")
    assert tried and not failed


def test_links_between_pages_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
