import re
from pathlib import Path

from gyges_desktop.records.reader import read_text

ROOT = Path(__file__).parent.parent


def test_the_api_example_plays_a_game_to_its_end(capsys):
    names = {}
    exec(
        re.search(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S)[1], names
    )
    assert names["game"].outcome() is not None and capsys.readouterr().out


def test_the_sample_record_reads():
    sample = re.search(r"    Rules:.*?\n\nA", (ROOT / "docs/formats.md").read_text("utf-8"), re.S)[
        0
    ]
    assert len(read_text(sample[:-1]).moves) == 3


def test_links_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), (page.name, link)
