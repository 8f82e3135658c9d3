"""The device layer by itself, under a program that only draws a pattern and notes the presses."""

from gyges_desktop.simulator.circuit import Circuit
from gyges_desktop.simulator.handheld import Handheld
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.device.discovery.listening import Learner, attend
from gyges_pocket.device.parts import Device
from gyges_pocket.device.start import reconnect, start

PATTERN = bytes((x * x + 3 * y * x + y) % 7 < 3 for y in range(64) for x in range(128))


class Program:
    def __init__(self, firmware, bench):
        self.bench = bench
        self.device = Device(firmware, bench.learned, lambda data: setattr(bench, "learned", data))

    def run(self):
        device, bench = self.device, self.bench
        start(device)
        device.firmware.bitmaptools.arrayblit(device.display.bitmap, PATTERN, 0, 0, 128, 64)
        device.display.refresh()
        while True:
            now = device.now()
            button = device.buttons.poll(now)
            if button is not None:
                bench.presses.append(BUTTON_NAMES[button])
                device.display.wake(now)
            device.tend(now, idle=not bench.working)
            if device.display.lost:
                print("The display dropped out.")
                reconnect(device)
            if bench.working:
                continue
            wanted, rests = False, {}
            if device.listener:
                wanted, device.listener.heard = device.listener.heard, False
                rests = device.listener.rests() if wanted else {}
            elif device.is_unsure():
                attend(device)
            bench.asked_to_learn += wanted
            if wanted and bench.learns or bench.learn_now:
                bench.learn_now = False
                device.stop_listening()
                Learner(device, rests)
            if line := device.console.line():
                bench.lines.append(line)
            device.rest()


class Bench(Handheld):
    def __init__(self, learned=b"", learns=False, **circuit):
        super().__init__(Circuit(**circuit), 1, lambda firmware: Program(firmware, self))
        self.learned, self.presses, self.lines, self.asked_to_learn = learned, [], [], 0
        self.learns, self.learn_now, self.working = learns, False, False
        self.run(200)

    @property
    def device(self):
        return self.pocket.device

    @property
    def shows_the_pattern(self):
        return self.circuit.panel.pixels() == PATTERN

    def keys(self, names):
        for name in names.split():
            self.press(name)

    def restart(self):
        self.switch_off()
        self.run(200)
