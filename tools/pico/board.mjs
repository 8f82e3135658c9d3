// The handheld: an RP2040 with its flash chip, display and buttons, and a PC on its USB.
import { wireBacklight, wireI2c, wireResetPin, wireSpi } from './buses.mjs';
import { ConsoleLogger, LogLevel, RP2040, USBCDC } from './chip.mjs';
import { FLASH_SIZE, wireCache, wireFlash } from './flash.mjs';
import { Lcd } from './lcd.mjs';
import { modelOf } from './model.mjs';
import { Oled } from './oled.mjs';
import { Pc } from './pc.mjs';
import { Pins } from './pins.mjs';
import { wirePio } from './pio.mjs';
import { XIP, adopt, runThumb } from './thumb.mjs';

const WATCHDOG = 0x40058;

export class Board {
  totals = { erases: 0, programs: 0, busBytes: 0, busNanos: 0, cacheMisses: 0, idleNanos: 0 };
  typed = [];
  earlierNanos = 0;
  tearIn = Infinity; // the power fails half-way through this many-th flash operation from now
  halted = false; // by probe.mjs
  onSerial = () => {};
  onPanel = () => {};

  // options.mjs lists the options.
  constructor(flash, bootrom, options) {
    if (bootrom.length !== 16384) throw new Error('the boot ROM must be a raw file of 16384 bytes');
    if (flash.length !== FLASH_SIZE) throw new Error(`the flash must be ${FLASH_SIZE} bytes`);
    Object.assign(this, { flash, bootrom, options });
    const Panel = options.colour ? Lcd : Oled;
    this.panel = new Panel(options.glass, options.upsideDown, () => this.onPanel());
    this.pins = new Pins(options.i2c ?? []);
    this.powerOn();
  }

  get nanos() {
    return this.earlierNanos + this.mcu.clock.nanos;
  }

  get seconds() {
    return this.nanos / 1e9;
  }

  get nvm() {
    const { nvm, drive } = modelOf(this.flash);
    return this.flash.subarray(nvm, drive);
  }

  powerOn() {
    this.clocksToFreeSda = this.options.stuckSda;
    this.reset();
    this.mcu.sram.fill(0);
  }

  // SRAM survives this, and so does the watchdog's note of why it fired. CircuitPython reads both.
  resetByWatchdog() {
    const { reason, scratchData } = this.mcu.peripherals[WATCHDOG];
    this.reset();
    Object.assign(this.mcu.peripherals[WATCHDOG], { reason, scratchData });
  }

  powerOff() {
    this.panel.powerOff();
    this.typed = [];
    this.powered = false;
  }

  reset() {
    this.earlierNanos += this.mcu?.clock.nanos ?? 0;
    const contents = Buffer.from(this.flash); // loading the ROM erases the flash
    const mcu = (this.mcu = new RP2040());
    adopt(mcu);
    mcu.core.registers.fill(0); // the flash's boot code starts the firmware only if LR is 0
    mcu.logger = new ConsoleLogger(LogLevel.Error, true);
    mcu.loadBootrom(new Uint32Array(Uint8Array.from(this.bootrom).buffer));
    mcu.flash.set(contents);
    this.flash = mcu.flash.subarray(0, FLASH_SIZE);
    mcu.core.PC = XIP;
    const watchdog = mcu.peripherals[WATCHDOG];
    watchdog.onWatchdogTrigger = () => {
      watchdog.alarm.enable = false; // or rp2040js fires it again at the same instant, for ever
      this.resetWanted = true;
    };
    Object.assign(this, { powered: true, resetWanted: false, stallNanos: 0, cdc: null, pc: null, connected: false });
    wireFlash(this);
    this.pins.wire(mcu);
    wireResetPin(this);
    wireI2c(this);
    wireSpi(this);
    wireBacklight(this);
    wirePio(mcu);
    if (this.options.missCycles) wireCache(this);
    if (this.options.usb) this.wirePc();
  }

  // Runs for a millisecond at most, unless that ends inside a flash operation.
  step(nanos = 1e6) {
    if (this.resetWanted) this.resetByWatchdog();
    const { core, clock, clkSys } = this.mcu;
    while (this.connected && this.typed.length && !this.cdc.txFIFO.full) this.cdc.sendSerialByte(this.typed.shift());
    const end = clock.nanos + nanos;
    const cycleNanos = 1e9 / clkSys;
    const quick = !this.options.slow && !this.options.missCycles;
    while (clock.nanos < end && this.powered && !this.resetWanted && !this.halted) {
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
      const spent = core.executeInstruction() * cycleNanos + this.stallNanos;
      this.stallNanos = 0;
      clock.tick(spent);
    }
  }

  // As if batteries took over. The next power-on has the PC again.
  unplug() {
    this.pc?.unplug();
    this.connected = false;
  }

  // CircuitPython drops what is printed before the host connects, so this one connects at once.
  wirePc() {
    const usb = this.mcu.usbCtrl;
    this.cdc = new USBCDC(usb);
    this.pc = new Pc(usb, this.flash.subarray(modelOf(this.flash).drive));
    this.cdc.onDeviceConnected = () => {
      this.connected = true;
      this.pc.mount(this.cdc.descriptors);
    };
    this.cdc.onSerialData = (bytes) => this.onSerial(Buffer.from(bytes));
    usb.onUSBEnabled = () => usb.resetAlarm.schedule(1e5);
    usb.writeDelayMicroseconds = 1;
  }
}
