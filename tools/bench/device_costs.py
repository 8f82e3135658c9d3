"""What the device layer costs on the emulated Pico: start-up, memory, garbage and sleep."""

from pathlib import Path

from tools.pico.emulator import deployed, emulate

PROGRAM = Path(__file__).parent / "on_board" / "parts_alone.py"
PRESSES = ["press A", "wait 0.2"] * 5


def main() -> None:
    commands = ["until Start-up", "wait 0.2", "idle 1", "until before any press", "press A"]
    commands += ["wait 0.2", "idle 1", "until in play", "wait 1.5", *PRESSES, r"until heap: \d+\s"]
    files = deployed() | {"code.py": PROGRAM.read_bytes()}
    print(emulate(files, commands, options=("--timeout", "20")))


if __name__ == "__main__":
    main()
