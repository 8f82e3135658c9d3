import pytest
from hypothesis import given
from hypothesis import strategies as st

from gyges_desktop.install.template import TEMPLATE
from gyges_desktop.languages.catalogue import sentence
from gyges_pocket.device.settings_file import SettingsFile, parse
from gyges_pocket.device.wiring import PIN_NAMES, Wiring

CLEAN = 'GYGES_SDA = "GP2"\nGYGES_SCL = "GP3"\nGYGES_ADDRESS = 0x3D\nGYGES_ROTATION = 180\n'


def told(settings):
    return [sentence("en", key, **places) for key, places in settings.problems]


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
    settings = parse(data)
    wiring = settings.wiring
    assert (wiring.pins["SDA"], wiring.pins["SCL"], wiring.address) == (2, 3, 0x3D)
    assert (wiring.rotation, settings.problems) == (180, [])


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("GYGES_A = GP25", "GYGES_A"),
        ("GYGES_A = left", "GYGES_A"),
        ("GYGES_A = " + "9" * 5000, "GYGES_A"),
        ("GYGES_A = none", "GYGES_A"),
        ("GYGES_SCL = 4", "GYGES_SCL"),
        ("GYGES_SCK = 18", "GYGES_MOSI, GYGES_DC"),
        ("GYGES_SCK = 18\nGYGES_MOSI = 11\nGYGES_DC = 1", "not an SPI pair"),
        ("GYGES_SDA = 5\nGYGES_SCL = 4", "GYGES_SDA"),
        ("GYGES_ROTATION = 90", "GYGES_ROTATION"),
        ("GYGES_DISPLAY = ILI9341", "GYGES_DISPLAY"),
        ("GYGES_ADDRESS = 0x27", "GYGES_ADDRESS"),
        ("GYGES_ADRESS = 0x3C", "GYGES_ADRESS"),
        ("GYGES_LANGUAGE = klingon", "GYGES_LANGUAGE is 'klingon', not one of en"),
        ("GYGES_LANGUAGE = zh-TW", "gyges deploy"),
        ("LANGUAGE = fr", "GYGES_LANGUAGE"),
        ("GYGES_UP 6", "GYGES_UP"),
        ("SDA = 2", "GYGES_SDA"),
        ("#" * 9000, "over 8192"),
    ],
)
def test_a_wrong_value_names_its_key_and_falls_back(line, key):
    settings = parse(line.encode())
    assert len(settings.problems) == 1 and key in told(settings)[0]
    assert not settings.named


def test_buttons_may_trade_pins_and_the_buzzer_may_go():
    settings = parse(b"GYGES_A = 11\nGYGES_B = 10\nGYGES_BUZZER = none")
    assert (settings.wiring.pins["A"], settings.wiring.pins["B"], settings.problems) == (11, 10, [])
    assert "BUZZER" not in settings.wiring.pins


def test_a_named_pin_wins_and_one_note_says_who_lost():
    settings = parse(b'GYGES_SDA = "GP6"\nGYGES_SCL = "GP7"\n')
    assert (settings.wiring.pins["SDA"], settings.wiring.pins["SCL"]) == (
        6,
        7,
    ) and "UP" not in settings.wiring.pins
    assert len(settings.problems) == 1 and "GYGES_UP, GYGES_DOWN need other" in told(settings)[0]


def test_a_button_that_takes_the_displays_pin_is_noted_until_the_display_is_found():
    (problem,) = told(parse(b"GYGES_A = 5"))
    assert "GYGES_A takes GP5 from the display's SCL" in problem
    assert not parse(b"GYGES_A = 5", SettingsFile(bytes([1, 16, 17]))).problems


def test_the_default_buzzer_gives_way_in_silence():
    settings = parse(b'GYGES_RESET = "GP12"')
    assert (
        settings.wiring.pins["RESET"] == 12
        and "BUZZER" not in settings.wiring.pins
        and not settings.problems
    )


def test_of_two_that_name_one_pin_the_second_falls_back():
    settings = parse(b"GYGES_A = 20\nGYGES_B = 20")
    assert (settings.wiring.pins["A"], settings.wiring.pins["B"]) == (20, 11) and len(
        settings.problems
    ) == 1


def test_an_spi_display_frees_the_usual_i2c_pins():
    settings = parse(b"GYGES_SCK = 2\nGYGES_MOSI = 3\nGYGES_DC = 1\nGYGES_CS = none")
    assert not settings.problems and not {"SDA", "SCL", "CS"} & set(settings.wiring.pins)


def test_the_template_says_nothing_but_spells_out_the_defaults():
    assert not parse(TEMPLATE.encode("ascii")).named
    settings = parse(TEMPLATE.replace("# GYGES", "GYGES").encode())
    assert len(settings.named) == 15 and not settings.problems
    assert vars(settings.wiring) | {"named": {}} == vars(Wiring())
    assert settings.wiring.pins == Wiring().pins


def test_learned_wiring_has_the_documented_layout():
    saved = bytes([1, 16, 17, 0, 1, 2, 3, 20, 127, 1, 0, 1, 0b010000, 0b111111, 8])
    wiring = Wiring(saved)
    assert [wiring.pins[name] for name in ("SDA", "SCL", "UP", "A", "B")] == [16, 17, 0, 20, 11]
    assert (wiring.controller, wiring.column, wiring.rotation) == ("SH1106", 0, 180)
    assert (wiring.to_3v3, wiring.pressed, wiring.to_bytes()) == (16, 63, saved)
    assert wiring.learned == Wiring(saved[:-1]).learned | {"PANEL_STATUS": 8}
    assert not Wiring(b"\x02" + saved[1:]).learned


@given(st.dictionaries(st.sampled_from(PIN_NAMES), st.integers(0, 14)), st.binary(max_size=30))
def test_whatever_the_file_says_the_pins_can_work(pins, noise):
    lines = "".join(f"GYGES_{name} = {pin}\n" for name, pin in pins.items())
    settings = parse(lines.encode() + noise)
    chosen, named = settings.wiring.pins, settings.named
    assert len(set(chosen.values())) == len(chosen)
    assert all(chosen[name] == pin for name, pin in named.items())
    if "SDA" in named and "SCL" in named:
        assert (named["SDA"] % 4, named["SCL"] % 4) in ((0, 1), (2, 3))
