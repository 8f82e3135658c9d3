// The handheld: an RP2040 (rp2040js) with its flash chip, display, buttons and USB serial console.
import { createRequire } from 'node:module';
import { Oled } from './oled.mjs';
import { XIP, adopt, runThumb } from './thumb.mjs';

// require(), unlike import, honours NODE_PATH, so this folder may be read-only.
const { ConsoleLogger, GPIOPinState, LogLevel, RP2040, USBCDC } = createRequire(import.meta.url)('rp2040js');

export const BUTTONS = ['UP', 'DOWN', 'LEFT', 'RIGHT', 'A', 'B'];
export const [NVM, DRIVE, FLASH_SIZE] = [0xff000, 0x100000, 0x200000];
const [SECTOR, PAGE] = [4096, 256];
const [ERASE_NANOS, PROGRAM_NANOS] = [45e6, 0.4e6]; // typical for the W25Q16JV
const [I2C_TX_EMPTY, PAD_INPUT_ENABLE] = [1 << 4, 1 << 6];
const [RESETS, RESET_I2C0, WATCHDOG] = [0x4000c, 1 << 3, 0x40058];

// Writes as the boot ROM does. It erases once for every 16 blocks by their numbers, not their
// addresses, so a UF2 with a partly filled sector before a gap is damaged (erratum RP2040-E14).
export function flashFromUf2(uf2) {
  const flash = Buffer.alloc(FLASH_SIZE, 0xff);
  if (!uf2.length || uf2.length % 512 || uf2.toString('latin1', 0, 4) !== 'UF2\n') throw new Error('not a UF2 file');
  const erased = new Set();
  for (let at = 0; at < uf2.length; at += 512) {
    const [start, group] = [uf2.readUInt32LE(at + 12) - XIP, uf2.readUInt32LE(at + 20) >> 4];
    if (!erased.has(group)) flash.fill(0xff, start - (start % SECTOR), start - (start % SECTOR) + SECTOR);
    erased.add(group);
    for (let i = 0; i < uf2.readUInt32LE(at + 16); i++) flash[start + i] &= uf2[at + 32 + i];
  }
  return flash;
}

export class Board {
  totals = { erases: 0, programs: 0, i2cBytes: 0, i2cNanos: 0, cacheMisses: 0, idleNanos: 0 };
  pressed = new Set();
  typed = [];
  earlierNanos = 0;
  tearIn = Infinity; // the power fails half-way through this many-th flash operation from now
  onSerial = () => {};
  onPanel = () => {};

  // options: address (null for no display), nackAfter, usb, missCycles, sda, scl, buttonsHigh
  constructor(flash, bootrom, options) {
    if (bootrom.length !== 16384) throw new Error('the boot ROM must be a raw file of 16384 bytes');
    Object.assign(this, { flash, bootrom, options });
    this.powerOn();
  }

  get seconds() {
    return (this.earlierNanos + this.mcu.clock.nanos) / 1e9;
  }

  powerOn() {
    this.oled = new Oled(() => this.onPanel());
    this.reset();
  }

  powerOff() {
    this.oled = new Oled(() => this.onPanel());
    this.typed = [];
    this.powered = false;
  }

  reset() {
    this.earlierNanos += this.mcu?.clock.nanos ?? 0;
    const mcu = (this.mcu = new RP2040());
    adopt(mcu);
    mcu.logger = new ConsoleLogger(LogLevel.Error, true);
    const flash = Buffer.from(this.flash);
    mcu.loadBootrom(new Uint32Array(Uint8Array.from(this.bootrom).buffer));
    mcu.flash.set(flash);
    this.flash = mcu.flash.subarray(0, FLASH_SIZE);
    mcu.core.PC = XIP;
    mcu.peripherals[WATCHDOG].onWatchdogTrigger = () => (this.resetWanted = true);
    Object.assign(this, { powered: true, resetWanted: false, stallNanos: 0, cdc: null, connected: false });
    this.wireFlash();
    this.wireButtons();
    this.wireDisplay();
    if (this.options.missCycles) this.wireCache();
    if (this.options.usb) this.wireConsole();
  }

  // Runs for a millisecond of emulated time (longer if it ends inside a flash operation).
  step() {
    if (this.resetWanted) this.reset();
    const { core, clock, clkSys } = this.mcu;
    while (this.connected && this.typed.length && !this.cdc.txFIFO.full) this.cdc.sendSerialByte(this.typed.shift());
    const end = clock.nanos + 1e6;
    const cycleNanos = 1e9 / clkSys;
    const quick = !this.options.slow && !this.options.missCycles;
    while (clock.nanos < end && this.powered && !this.resetWanted) {
      const quiet = Math.min(clock.nextAlarm ? clock.nanosToNextAlarm : Infinity, end - clock.nanos);
      // rp2040js wakes only for a new interrupt; the chip does not sleep while one is pending.
      if (core.waiting && core.pendingInterrupts & core.enabledInterrupts) core.waiting = false;
      if (core.waiting) {
        this.totals.idleNanos += quiet;
        clock.tick(quiet);
        continue;
      }
      if (quick && !core.interruptsUpdated && !this.stallNanos) {
        const budget = Math.max(1, Math.ceil(quiet / cycleNanos)) | 0;
        const cycles = runThumb(this.mcu, budget, cycleNanos);
        if (cycles) clock.tick(cycles * cycleNanos);
        if (cycles >= budget) continue;
      }
      const nanos = core.executeInstruction() * cycleNanos + this.stallNanos;
      this.stallNanos = 0;
      clock.tick(nanos);
    }
  }

  // CircuitPython drops what is printed before the host connects, so this host connects at once.
  wireConsole() {
    const usb = this.mcu.usbCtrl;
    this.cdc = new USBCDC(usb);
    this.cdc.onDeviceConnected = () => (this.connected = true);
    this.cdc.onSerialData = (bytes) => this.onSerial(Buffer.from(bytes));
    usb.onUSBEnabled = () => usb.resetAlarm.schedule(1e5);
    usb.writeDelayMicroseconds = 1;
  }

  // rp2040js has no flash chip, so the ROM's flash routines become breakpoints served here.
  wireFlash() {
    const { mcu, flash, totals } = this;
    const operate = (size, nanos, change) => {
      if (!this.powered) return 0;
      const torn = --this.tearIn === 0;
      for (let i = 0; i < (torn ? size / 2 : size); i++) change(i);
      this.stallNanos += nanos;
      if (torn) this.powerOff();
      return 1;
    };
    const routines = {
      RE: (start, size) => {
        for (let at = start; at < start + size; at += SECTOR) {
          totals.erases += operate(SECTOR, ERASE_NANOS, (i) => (flash[at + i] = 0xff));
        }
      },
      RP: (start, source, size) => {
        for (let at = 0; at < size; at += PAGE) {
          totals.programs += operate(PAGE, PROGRAM_NANOS, (i) => (flash[start + at + i] &= mcu.readUint8(source + at + i)));
        }
      },
      IF: () => {},
      EX: () => {},
      FC: () => this.cache?.fill(0),
      CX: () => {},
    };
    const codes = Object.keys(routines);
    const rom = new Uint16Array(mcu.bootrom.buffer);
    for (let at = rom[0x14 / 2] / 2; rom[at]; at += 2) {
      const index = codes.indexOf(String.fromCharCode(rom[at] & 255, rom[at] >> 8));
      if (index >= 0) rom.set([0xbe80 + index, 0x4770], rom[at + 1] >> 1); // BKPT, BX LR
    }
    mcu.onBreak = (code) => {
      const routine = routines[codes[code - 0x80]];
      if (!routine) throw new Error(`the firmware stopped at 0x${mcu.core.PC.toString(16)}`);
      routine(...mcu.core.registers);
    };
  }

  // An open button, like a pin with nothing on it, reads high only if the program pulls it up.
  wireButtons() {
    const { sda, scl, address } = this.options;
    this.mcu.gpio.forEach((gpio, pin) => {
      if (address === null || (pin !== sda && pin !== scl)) gpio.addListener(() => this.readButton(pin));
    });
    const bootsel = this.mcu.qspi[1];
    bootsel.padValue |= PAD_INPUT_ENABLE;
    bootsel.setInputValue(true);
  }

  readButton(pin) {
    const gpio = this.mcu.gpio[pin];
    const pulledUp = gpio.value === GPIOPinState.InputPullUp || gpio.value === GPIOPinState.High;
    gpio.setInputValue(this.pressed.has(pin) ? this.options.buttonsHigh : pulledUp);
  }

  setButton(pin, down) {
    if (down) this.pressed.add(pin);
    else this.pressed.delete(pin);
    this.readButton(pin);
  }

  answers(address) {
    return address === this.options.address && this.totals.i2cBytes < this.options.nackAfter;
  }

  wireDisplay() {
    const { mcu, totals } = this;
    const block = (this.options.sda >> 1) & 1;
    const i2c = mcu.i2c[block];
    const spend = (bits) => {
      const nanos = (bits * (i2c.sclHighPeriod + i2c.sclLowPeriod) * 1e9) / mcu.clkSys;
      totals.i2cNanos += nanos;
      this.stallNanos += nanos;
    };
    i2c.onConnect = (address) => {
      spend(11); // start, address, acknowledge, stop
      const ack = this.answers(address);
      if (ack) this.oled.start();
      i2c.completeConnect(ack);
      if (!ack) i2c.setInterrupts(I2C_TX_EMPTY); // as the chip does when it aborts
    };
    i2c.onWriteByte = (byte) => {
      spend(9);
      const ack = this.answers(this.options.address);
      if (ack) {
        totals.i2cBytes++;
        this.oled.write(byte);
      }
      i2c.completeWrite(ack);
    };

    // rp2040js does not reset the I2C block, which CircuitPython would then find "in use".
    const resets = mcu.peripherals[RESETS];
    const writeResets = resets.writeUint32.bind(resets);
    resets.writeUint32 = (offset, value) => {
      if (offset === 0 && value & (RESET_I2C0 << block)) i2c.enable = 0;
      writeResets(offset, value);
    };

    if (this.options.address !== null) this.wireProbe();
  }

  // The module's pull-ups, and its answer to CircuitPython's probe, which is bit-banged on the pins.
  wireProbe() {
    const [sda, scl] = [this.mcu.gpio[this.options.sda], this.mcu.gpio[this.options.scl]];
    const high = (gpio) => gpio.value !== GPIOPinState.Low;
    let [wasData, wasClock, bits, byte, acking] = [true, true, Infinity, 0, false];
    const update = () => {
      const [data, clock] = [high(sda), high(scl)];
      if (clock && wasClock && data !== wasData) [bits, byte, acking] = [data ? Infinity : 0, 0, false];
      else if (clock && !wasClock && bits++ < 8) byte = (byte << 1) | data;
      else if (!clock && wasClock) acking = bits === 8 && this.answers(byte >> 1);
      [wasData, wasClock] = [data, clock];
      sda.setInputValue(data && !acking);
      scl.setInputValue(clock);
    };
    sda.addListener(update);
    scl.addListener(update);
    update();
  }

  // An estimate of the XIP cache: 16 KB, two ways, lines of 8 bytes, least recently used line evicted.
  wireCache() {
    const { mcu, totals } = this;
    const cache = (this.cache = new Int32Array(2048));
    const missNanos = (this.options.missCycles * 1e9) / mcu.clkSys;
    for (const name of ['readUint8', 'readUint16', 'readUint32']) {
      const read = mcu[name].bind(mcu);
      mcu[name] = (address) => {
        if (address >>> 24 === XIP >>> 24) {
          const line = address >>> 3;
          const set = (line & 1023) * 2;
          if (cache[set] !== line) {
            if (cache[set + 1] !== line) {
              totals.cacheMisses++;
              this.stallNanos += missNanos;
            }
            cache[set + 1] = cache[set];
            cache[set] = line;
          }
        }
        return read(address);
      };
    }
  }
}
