import pytest
from hypothesis import given
from hypothesis import strategies as st

from gyges_desktop.install.deploy import settings_template
from gyges_pocket.device.config import PIN_NAMES, Config
from gyges_pocket.device.settings_file import parse

CLEAN = 'GYGES_SDA = "GP2"\nGYGES_SCL = "GP3"\nGYGES_ADDRESS = 0x3D\nGYGES_ROTATION = 180\n'


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.lower().replace("\n", "  # note\r\n").encode(),
        CLEAN.replace("\n", "\r").replace(" ", "\t").encode(),
        CLEAN.replace('"GP2"', "“gp2”").replace("180", '"180"').encode(),
        CLEAN.replace('"GP2"', "“gp2”").replace(" ", "\u00a0").encode("cp1252"),
        CLEAN.replace('"GP2"', "“gp2”").replace(" ", "\u00a0").encode("utf-16"),
        b"WIFI='caf\xe9'\n[x]\nGYGES_SDA=2\nGYGES_SCL='3'\nGYGES_ADDRESS=61\nGYGES_ROTATION=180",
    ],
)
def test_the_file_as_people_save_it(data):
    config = parse(data)
    assert (config.pins["SDA"], config.pins["SCL"], config.address) == (2, 3, 0x3D)
    assert (config.rotation, config.problems) == (180, [])


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("GYGES_A = GP25", "GYGES_A"),
        ("GYGES_A = left", "GYGES_A"),
        ("GYGES_A = 6", "GYGES_A"),
        ("GYGES_SDA = 5\nGYGES_SCL = 4", "GYGES_SDA"),
        ("GYGES_ROTATION = 90", "GYGES_ROTATION"),
        ("GYGES_DISPLAY = ST7735", "GYGES_DISPLAY"),
        ("GYGES_ADDRESS = 0x27", "GYGES_ADDRESS"),
        ("GYGES_ADRESS = 0x3C", "GYGES_ADRESS"),
        ("GYGES_UP 6", "GYGES_UP"),
        ("SDA = 2", "GYGES_SDA"),
        ("#" * 9000, "over 8192"),
    ],
)
def test_a_wrong_value_names_its_key_and_falls_back(line, key):
    config = parse(line.encode())
    assert len(config.problems) == 1 and key in config.problems[0]
    assert vars(config) | {"problems": []} == vars(Config())


def test_buttons_may_trade_pins_and_the_buzzer_may_go():
    config = parse(b"GYGES_A = 11\nGYGES_B = 10\nGYGES_BUZZER = none")
    assert (config.pins["A"], config.pins["B"], config.problems) == (11, 10, [])
    assert "BUZZER" not in config.pins


def test_the_template_spells_out_the_defaults():
    assert vars(parse(settings_template().replace(b"# GYGES", b"GYGES"))) == vars(Config())


@given(st.dictionaries(st.sampled_from(PIN_NAMES), st.integers(0, 14)), st.binary(max_size=30))
def test_whatever_the_file_says_the_pins_can_work(pins, noise):
    lines = "".join(f"GYGES_{name} = {pin}\n" for name, pin in pins.items())
    chosen = parse(lines.encode() + noise).pins
    assert len(set(chosen.values())) == len(chosen)
    assert (chosen["SDA"] % 4, chosen["SCL"] % 4) in ((0, 1), (2, 3))
