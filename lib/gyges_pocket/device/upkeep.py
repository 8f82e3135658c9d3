"""What the device seldom has to do while the game runs."""

from .scanning import start_scanning, stop_scanning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .parts import Device


def attend(device: "Device", listen: bool) -> None:
    """Does whatever is due."""
    if device.display.lost:
        print("The display dropped out.")
        restart_display(device)
    if device.buttons.pressed & device.untried:
        from .wiring import ALL_BUTTONS, learn

        learn(device, {"PRESSED": ALL_BUTTONS & ~device.untried | device.buttons.pressed})
    if listen:
        from .listener import Listener

        if not any(len(keys.events) for keys, _ in device.buttons.scanners):  # none is lost
            device.listener = Listener(device)
    elif not (device.scanning or device.listener):
        start_scanning(device)


def restart_display(device: "Device") -> None:
    """Returns once it shows the bitmap again. Presses that were made blind are forgotten."""
    from .connect import connect

    device.sound.stop()
    if device.listener:
        device.listener.close()
    stop_scanning(device)  # the display may be found on the buttons' pins
    connect(device)
    device.display.refresh()
    start_scanning(device)
    device.buttons.discard()
