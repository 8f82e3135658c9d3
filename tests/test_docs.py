import importlib
import inspect
import re
from pathlib import Path

from gyges_core.setups import opening
from gyges_desktop.records.reader import read_text

ROOT = Path(__file__).parent.parent


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def test_the_api_example_plays_a_game_to_its_end(capsys):
    names = {}
    exec(re.search(r"```python\n(.*?)```", page("api.md"), re.S)[1], names)
    assert names["game"].outcome() is not None and capsys.readouterr().out


def test_every_name_and_argument_in_the_api_is_in_the_code():
    rows = re.findall(r"^\| `(\w+)` \| (.*) \|$", page("api.md").split("## Python")[1], re.M)
    start = opening("321123", "321123")
    assert len(rows) == 8
    for name, text in rows:
        module = importlib.import_module("gyges_core." + name)
        samples = [getattr(module, kind)(start) for kind in ["Game"] if name == "game"]
        owners = [module, *samples, start, getattr(module, "Thought", None)]
        for word, arguments in re.findall(r"`(\w+)(?:\((.*?)\))?`", text):
            found = [getattr(owner, word) for owner in owners if hasattr(owner, word)]
            assert found or word in ("drop", "None", "level", "occurrences"), word
            if arguments:
                wanted = arguments.split(", ")
                assert [*inspect.signature(found[0]).parameters][: len(wanted)] == wanted, word


def test_the_sample_record_reads():
    sample = re.search(r"    Rules:.*?resigns", page("records.md"), re.S)[0]
    assert len(read_text(sample).moves) == 3


def test_each_readme_has_commands_that_powershell_and_cmd_take():
    for file in ROOT.glob("README*.md"):
        blocks = re.findall(r"```powershell\n(.*?)```", file.read_text("utf-8"), re.S)
        assert blocks and not re.search(r"&&|'|/|python3", "".join(blocks)), file.name


def test_links_lead_somewhere():
    for file in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for link, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", file.read_text("utf-8")):
            target = file.parent / link if link else file
            assert target.exists(), (file.name, link)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
                assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
