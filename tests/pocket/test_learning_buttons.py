"""When the device asks to learn its buttons, and what it learns."""

import random

import pytest
from bench import Bench

from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.device.wiring import PICO_PINS, Wiring

USUAL = Wiring().pins
STRAY = USUAL | {"STRAY": 20}
SIX = " ".join(BUTTON_NAMES)


def learning(**circuit):
    return Bench(learns=True, **circuit)


def works(bench):
    """Whether each button is now itself, also after a cut."""
    bench.presses.clear()
    bench.keys(SIX)
    bench.restart()
    bench.keys(SIX)
    return bench.presses == list(BUTTON_NAMES) * 2


@pytest.mark.parametrize("name", ["STRAY", "UP"])
def test_on_a_new_handheld_one_press_of_an_unknown_button_asks(name):
    with Bench(pins=STRAY, to_3v3={"UP"}) as bench:
        bench.press(name)
        assert bench.asked_to_learn == 1 and not bench.presses


def test_a_stuck_button_is_not_one_that_works():
    with Bench(to_3v3={"UP"}, held={"B"}) as bench:
        bench.press("UP")
        assert bench.asked_to_learn == 1


def test_a_spike_is_no_press():
    with Bench(pins=STRAY) as bench:
        for wait in range(50, 70):
            bench.press("STRAY", 6)
            bench.run(wait)
        assert not bench.asked_to_learn


def test_nor_is_an_rp2350s_pull_down_that_sticks_only_at_times():
    with Bench(chip="rp2350a") as bench:
        bench.circuit.chip = "rp2040"
        bench.run(200)
        assert not bench.asked_to_learn


def test_a_button_with_a_resistor_that_was_down_at_first_is_learned_the_right_way_up():
    with learning(pins=USUAL | {"UP": 20}, resistors={20: True}, held={"UP"}) as bench:
        bench.circuit.held.clear()
        bench.run(100)
        bench.press("UP")
        bench.run(5500)
        bench.keys(SIX)
        assert works(bench)


def test_an_unknown_button_that_was_held_at_power_on_asks_too():
    with Bench(pins=STRAY, held={"STRAY"}) as bench:
        bench.press("STRAY")
        assert bench.asked_to_learn == 1


@pytest.mark.parametrize("chip", ["rp2040", "rp2350a"])
@pytest.mark.parametrize("resistors", [{}, {10: True}])
def test_the_usual_wiring_never_asks_even_with_a_button_held_at_power_on(chip, resistors):
    with Bench(held={"A"}, chip=chip, resistors=resistors) as bench:
        bench.press("A")
        bench.run(5000)
        bench.keys(SIX)
        assert not bench.asked_to_learn and bench.presses == list(BUTTON_NAMES)


@pytest.mark.parametrize("cut", [False, True])
def test_once_a_known_button_has_worked_it_takes_three_presses(cut):
    with Bench(pins=STRAY) as bench:
        bench.press("A")
        if cut:
            bench.restart()
        bench.run(3200)
        bench.keys("STRAY STRAY")
        assert not bench.asked_to_learn
        bench.press("STRAY")
        assert bench.asked_to_learn == 1


def test_it_takes_no_memory_for_listening_just_after_a_search():
    with Bench() as bench:
        bench.press("A")
        bench.working = True
        bench.run(5000)
        bench.working = False
        bench.run(2500)
        assert bench.device.listener is None
        bench.run(1000)
        assert bench.device.listener


def test_once_all_six_have_worked_it_listens_only_until_the_first_press():
    with Bench(pins=STRAY) as bench:
        bench.keys(SIX)
        bench.run(4000)
        assert bench.device.listener is None
        bench.restart()
        bench.run(3200)
        bench.keys("STRAY STRAY STRAY")
        assert bench.asked_to_learn == 1


@pytest.mark.parametrize("seed", range(40))
def test_any_pins_to_ground_or_3v3_with_or_without_resistors(seed):
    chance = random.Random(seed)
    sda = chance.choice([pin for pin in PICO_PINS if pin % 2 == 0 and pin + 1 in PICO_PINS])
    free = [pin for pin in PICO_PINS[: chance.choice((14, 26))] if pin not in (sda, sda + 1)]
    pins = dict(zip(BUTTON_NAMES, chance.sample(free, 6)))
    share = chance.choice((0, 0.5, 1))
    high = {name for name in BUTTON_NAMES if chance.random() < share}
    chip = chance.choice(("rp2040", "rp2350a"))
    fitted = chip != "rp2040" or chance.random() < 0.3
    resistors = {pins[name]: name not in high for name in pins if fitted}
    wired = pins | {"SDA": sda, "SCL": sda + 1}
    with learning(pins=wired, to_3v3=high, resistors=resistors, chip=chip) as bench:
        for name in BUTTON_NAMES:  # as one does: try them all, and insist on those that are dead
            for _ in range(3):
                if not bench.asked_to_learn:
                    bench.press(name)
            if bench.asked_to_learn:
                break
            bench.run(3200)
        else:
            bench.learn_now = True  # all six are on known pins: the self-test's way
            bench.run(100)
        bench.run(100)
        bench.keys(SIX)
        assert works(bench)
        assert not bench.circuit.driven & {pins[name] for name in high}


def test_all_six_to_3v3_with_resistors_on_the_usual_pins():
    resistors = {USUAL[name]: False for name in BUTTON_NAMES}
    with learning(to_3v3=set(BUTTON_NAMES), resistors=resistors) as bench:
        bench.keys("B " + SIX)
        assert works(bench)


def test_a_button_cannot_be_learned_twice():
    with learning(to_3v3=set(BUTTON_NAMES)) as bench:
        bench.keys("B UP UP DOWN UP LEFT RIGHT A A B")
        assert works(bench)


def test_learning_that_is_left_unfinished_changes_nothing():
    with learning(pins=STRAY) as bench:
        bench.keys("STRAY B A")
        bench.run(31_000)
        assert works(bench)


def test_a_wire_that_is_pushed_in_meanwhile_is_no_button():
    with learning(pins=STRAY, to_3v3=set(BUTTON_NAMES)) as bench:
        bench.keys("B UP")
        bench.circuit.resistors[20] = True
        bench.run(500)
        bench.keys("DOWN LEFT RIGHT A B")
        assert works(bench)


def test_a_button_on_the_buzzers_pin_silences_it():
    with learning(pins=USUAL | {"A": 12}, to_3v3={"A"}) as bench:
        bench.keys("A " + SIX)
        bench.device.sound.play((440, 100))
        assert works(bench) and 12 not in bench.circuit.driven


def test_buttons_that_lost_their_pins_to_a_setting_are_learned_at_one_press():
    pins = USUAL | {"SDA": 6, "SCL": 7, "UP": 2, "DOWN": 3}
    with learning(pins=pins, settings=b"GYGES_SDA=6\nGYGES_SCL=7") as bench:
        assert len(bench.device.problems) == 1
        bench.keys("A UP " + SIX)
        assert works(bench) and not bench.device.problems


def test_a_named_pin_overrules_a_learned_one():
    with learning(pins=STRAY | {"UP": 2}) as bench:
        bench.keys("UP " + SIX)
        bench.circuit.settings = b"GYGES_A = 20"
        bench.restart()
        bench.keys("UP A STRAY")
        assert bench.presses == ["UP", "A"] and bench.device.pins["A"] == 20
