// The buttons, the pins with nothing on them, and a note of every pin that the program has driven.
import { FUNCTION_I2C, FUNCTION_PWM, FUNCTION_SPI, FUNCTION_UART, GPIOPinState } from './chip.mjs';

const PAD_INPUT_ENABLE = 1 << 6;
const DRIVING_FUNCTIONS = [FUNCTION_SPI, FUNCTION_UART, FUNCTION_I2C, FUNCTION_PWM];

export class Pins {
  driven = new Set();
  closed = new Map(); // the pin of each pressed button, and the level that it is tied to

  // The display decides what `busPins` read.
  constructor(busPins) {
    this.busPins = busPins;
  }

  wire(mcu) {
    this.mcu = mcu;
    mcu.gpio.forEach((gpio, pin) => {
      const check = gpio.checkForUpdates.bind(gpio);
      gpio.checkForUpdates = () => {
        if (gpio.outputEnable || DRIVING_FUNCTIONS.includes(gpio.functionSelect)) this.driven.add(pin);
        check();
      };
      gpio.addListener(() => this.read(pin));
      this.read(pin);
    });
    // Nothing here follows a PWM wave, and its edges would be most of the emulator's work.
    for (const { alarmA, alarmB, alarmBottom } of mcu.pwm.channels) alarmA.enable = alarmB.enable = alarmBottom.enable = false;
    const bootsel = mcu.qspi[1];
    bootsel.padValue |= PAD_INPUT_ENABLE;
    bootsel.setInputValue(true);
  }

  // An open button, like a pin with nothing on it, reads high only if the program pulls it up.
  read(pin) {
    if (this.busPins.includes(pin)) return;
    const gpio = this.mcu.gpio[pin];
    const pulledUp = gpio.value === GPIOPinState.InputPullUp || gpio.value === GPIOPinState.High;
    gpio.setInputValue(this.closed.get(pin) ?? pulledUp);
  }

  press({ pin, level }) {
    this.closed.set(pin, level);
    this.read(pin);
  }

  release({ pin }) {
    this.closed.delete(pin);
    this.read(pin);
  }
}
