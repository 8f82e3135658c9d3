// The display's wires: I2C or SPI, from the chip's own blocks or bit by bit, its reset pin and its backlight.
import { FUNCTION_I2C, FUNCTION_PWM, FUNCTION_SPI, GPIOPinState, onBlockReset } from './chip.mjs';
import { wireDma } from './dma.mjs';

const { High, Low } = GPIOPinState;
const [RESET_I2C0, RESET_SPI0] = [3, 16];
const PWM_ENABLED = 1;
const I2C_TX_EMPTY = 1 << 4;
const [ONE_BYTE_FOLLOWS, DATA_FOLLOWS] = [0x80, 0x40]; // bits of the I2C control byte

// Until the program drives this pin high, the display is dark and deaf.
export function wireResetPin({ mcu, panel, options }) {
  if (options.reset === null) return;
  const gpio = mcu.gpio[options.reset];
  const update = () => {
    panel.held = gpio.value !== High;
    if (panel.held) panel.reset();
  };
  gpio.addListener(update);
  update();
}

// The backlight follows this pin's level, or the duty of the PWM on it.
export function wireBacklight({ mcu, panel, options }) {
  if (options.backlight === null) return;
  const gpio = mcu.gpio[options.backlight];
  const slice = mcu.pwm.channels[(gpio.index >> 1) & 7];
  const update = () => {
    const count = gpio.index & 1 ? slice.cc >>> 16 : slice.cc & 0xffff;
    const duty = slice.csr & PWM_ENABLED ? Math.min(1, count / (slice.top + 1)) : 0;
    panel.light(gpio.functionSelect === FUNCTION_PWM ? duty : Number(gpio.value === High));
  };
  for (const [part, name] of [[gpio, 'checkForUpdates'], [mcu.pwm, 'writeUint32']]) {
    const original = part[name].bind(part);
    part[name] = (...values) => {
      original(...values);
      update();
    };
  }
  update();
}

// The display's side of an I2C transfer. Each method returns whether it acknowledges.
function i2cTarget(board) {
  const { panel, options, totals } = board;
  const alive = () => !panel.held && !board.clocksToFreeSda && totals.busBytes < options.nackAfter;
  let control = null;
  return {
    start(address) {
      control = null;
      return address === options.address && alive();
    },
    write(byte) {
      if (!alive()) return false;
      totals.busBytes++;
      if (control === null) control = byte;
      else {
        if (control & DATA_FOLLOWS) panel.data(byte);
        else panel.command(byte);
        if (control & ONE_BYTE_FOLLOWS) control = null;
      }
      return true;
    },
  };
}

export function wireI2c(board) {
  const { mcu, options, totals } = board;
  const target = i2cTarget(board);
  mcu.i2c.forEach((i2c, block) => {
    // SDA is even and SCL odd, and the pairs alternate between the two blocks.
    const reaches = (pin, isClock) => pin % 4 === 2 * block + isClock && mcu.gpio[pin].functionSelect === FUNCTION_I2C;
    const spend = (bits) => {
      const nanos = (bits * (i2c.sclHighPeriod + i2c.sclLowPeriod) * 1e9) / mcu.clkSys;
      totals.busNanos += nanos;
      board.stallNanos += nanos;
    };
    i2c.onConnect = (address) => {
      spend(11); // start, address, acknowledge, stop
      const ack = Boolean(options.i2c?.every(reaches)) && target.start(address);
      i2c.completeConnect(ack);
      if (!ack) i2c.setInterrupts(I2C_TX_EMPTY); // as the chip does when it aborts
    };
    i2c.onWriteByte = (byte) => {
      spend(9);
      i2c.completeWrite(target.write(byte));
    };
    i2c.onReadByte = () => {
      spend(9);
      i2c.completeRead(options.mute ? 0xff : board.panel.status);
    };
    onBlockReset(mcu, RESET_I2C0 + block, () => (i2c.enable = 0));
  });
  if (options.i2c) wireI2cPins(board, target);
}

// The module's pull-ups, and transfers made bit by bit, as CircuitPython's probe always is.
function wireI2cPins(board, target) {
  const [sda, scl] = board.options.i2c.map((pin) => board.mcu.gpio[pin]);
  const high = (gpio) => gpio.value === High || (gpio.value !== Low && (board.options.pullups || gpio.pullupEnabled));
  let [wasData, wasClock] = [high(sda), high(scl)];
  let [bits, byte, addressed, acking] = [Infinity, 0, false, false]; // Infinity between transfers
  const update = () => {
    const [data, clock] = [high(sda), high(scl)];
    if (clock && wasClock && data !== wasData) {
      [bits, addressed, acking] = [data ? Infinity : 0, false, false]; // a stop or a start
    } else if (clock && !wasClock) {
      if (bits++ < 8) byte = ((byte << 1) | data) & 255;
    } else if (!clock && wasClock) {
      if (board.clocksToFreeSda) board.clocksToFreeSda--;
      if (bits === 9) bits = acking ? 0 : Infinity;
      acking = bits === 8 && (addressed ? target.write(byte) : target.start(byte >> 1));
      addressed ||= acking;
    }
    [wasData, wasClock] = [data, clock];
    sda.setInputValue(data && !acking && !board.clocksToFreeSda);
    scl.setInputValue(clock);
  };
  sda.addListener(update);
  scl.addListener(update);
  update();
}

export function wireSpi(board) {
  const { mcu, panel, options, totals } = board;
  const [sck, mosi, dc, cs] = (options.spi ?? []).map((pin) => mcu.gpio[pin]);
  const receive = (byte) => {
    if (cs.value === High || panel.held) return;
    totals.busBytes++;
    if (dc.value === High) panel.data(byte);
    else panel.command(byte);
  };
  const reaches = (gpio, block) => gpio?.functionSelect === FUNCTION_SPI && ((gpio.index >> 3) & 1) === block;
  const send = (block, byte) => {
    totals.busNanos += 8e9 / mcu.spi[block].clockFrequency;
    if (reaches(sck, block) && reaches(mosi, block)) receive(byte);
  };
  wireDma(board, send);
  mcu.spi.forEach((spi, block) => {
    const sent = mcu.clock.createAlarm(() => spi.completeTransmit(0));
    spi.onTransmit = (byte) => {
      send(block, byte);
      sent.schedule(8e9 / spi.clockFrequency);
    };
    onBlockReset(mcu, RESET_SPI0 + block, () => (spi.control1 = 0));
  });
  if (!options.spi) return;
  let [bits, byte] = [0, 0];
  cs.addListener(() => (bits = 0));
  sck.addListener((level) => {
    if (level !== High) return;
    byte = ((byte << 1) | (mosi.value === High)) & 255;
    if (++bits % 8 === 0) receive(byte);
  });
}
