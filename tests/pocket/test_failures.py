"""When the program fails, or the save is not its own."""

import pytest
from support import START, game_of

from gyges_core.game import Game
from gyges_desktop.simulator.circuit import Circuit
from gyges_desktop.simulator.flash import Flash


def test_an_exception_keeps_the_game_and_offers_a_restart(switch_on, capsys):
    pocket = switch_on(game=game_of(START, "13-23"))
    before = pocket.position
    pocket.screen.scene.cursor = "nonsense"
    pocket.keys("LEFT A B B B B B")
    assert "something broke TypeError" in pocket.text and "TypeError" in capsys.readouterr().err
    pocket.press("A")
    pocket.press("A")
    assert pocket.position == before


def test_a_game_that_always_runs_out_of_memory_is_dropped_without_opening_it(
    switch_on, monkeypatch
):
    def fail(*_, **__):
        raise MemoryError

    pocket = switch_on(game=game_of(START))
    pocket.restart()
    monkeypatch.setattr(Game, "__init__", fail)
    monkeypatch.setattr("traceback.print_exception", fail)
    pocket.press("A")
    assert "MemoryError" in pocket.text
    pocket.run(400)
    pocket.keys("B B B")
    assert "MemoryError" in pocket.text
    pocket.press("B", 2100)
    assert pocket.text.startswith("Play")


def test_no_room_to_draw_is_reported(switch_on, monkeypatch):
    def fail(*_):
        raise MemoryError

    pocket = switch_on(game=game_of(START))
    monkeypatch.setattr(type(pocket.screen.view), "draw", fail)
    pocket.press("RIGHT")
    assert "MemoryError" in pocket.text


def test_a_game_that_cannot_be_read_is_deleted_only_when_asked(switch_on):
    pocket = switch_on(game=game_of(START, "13-23"))
    journal = pocket.app.saves.journal
    (entry,) = pocket.app.saves.in_progress()
    journal.put([(entry, [bytes(journal.get(entry)[:-4]), b"\xf0\x10\0\0"])])
    pocket.restart()
    pocket.press("A")
    assert "cannot be read" in pocket.text and pocket.app.saves.in_progress()
    pocket.choose("Delete it")
    assert pocket.text.startswith("Play")


def test_foreign_nvm_gives_a_notice_once(switch_on):
    pocket = switch_on(Circuit(flash=Flash(bytes(4096))))
    assert "Fresh start" in pocket.text
    pocket.restart()
    assert pocket.text.startswith("Play")


def test_a_newer_save_is_explained_and_the_game_plays_without_touching_it(switch_on):
    newer = b"\x80Gyg\x03 of the future".ljust(4096, b"\xff")
    pocket = switch_on(Circuit(flash=Flash(newer)))
    assert "newer release" in pocket.text and "that release again" in pocket.text
    pocket.press("A")
    pocket.new_game()
    pocket.play(next(pocket.position.legal_moves()))
    assert pocket.game.ply == 2 and pocket.circuit.flash.data == newer


@pytest.mark.parametrize(("text", "read"), [("¨", "?"), ("Ũ", "?"), ("é", "?")])
def test_a_character_is_never_drawn_as_another_that_shares_a_byte(pocket, text, read):
    pocket.choose("More", "Settings")
    pocket.app.canvas.line(7, f"a{text}b")
    assert pocket.text.endswith(f"a{read}b")


def test_a_save_that_fails_half_way_is_forgotten_and_does_not_spoil_the_next(
    switch_on, monkeypatch
):
    pocket = switch_on(game=game_of(START, "13-23"))
    with monkeypatch.context() as patch:
        patch.setattr("gyges_pocket.storage.journal.Journal._end_last", lambda *_: 1 / 0)
        patch.setattr("traceback.print_exception", lambda _: patch.undo())
        pocket.enter(next(pocket.position.legal_moves()))
        pocket.run(100)
    assert "ZeroDivisionError" in pocket.text
    pocket.run(400)
    pocket.press("A")
    pocket.press("A")
    pocket.settle()
    pocket.play_on(3)
    pocket.restart()
    assert pocket.game.ply == 2 and not pocket.app.saves.damaged


def test_the_crash_screen_keeps_the_console_empty(switch_on):
    pocket = switch_on(game=game_of(START))
    pocket.screen.scene.cursor = "nonsense"
    pocket.press("LEFT")
    pocket.circuit.typed += b"x" * 600
    pocket.run(50)
    assert "something broke" in pocket.text and not pocket.circuit.typed
