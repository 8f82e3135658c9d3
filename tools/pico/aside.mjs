// Calls the firmware's own functions while the board stands still, and then undoes all that they did.
//
// They run on a second chip, which shares the board's memory and registers but has a clock and
// peripherals of its own. So no time passes, and nothing reaches a pin or the flash.
import { ConsoleLogger, LogLevel, RP2040 } from './chip.mjs';
import { FLASH_SIZE } from './flash.mjs';
import { XIP, adopt, runThumb } from './thumb.mjs';

const RETURN = XIP + FLASH_SIZE; // reads as erased flash, at which the quick loop stops
const CYCLE_NANOS = 8;
const MOST_NANOS = 2e9;

const twin = new RP2040();
twin.logger = new ConsoleLogger(LogLevel.Error, true);
adopt(twin);

function call(address) {
  const { core, clock } = twin;
  const end = clock.nanos + MOST_NANOS;
  core.SP &= ~7;
  core.LR = RETURN | 1;
  core.PC = address;
  while (clock.nanos < end) {
    clock.tick(runThumb(twin, 1e6, CYCLE_NANOS) * CYCLE_NANOS);
    if ((core.PC & ~1) === RETURN) return core.registers[0];
    clock.tick(core.executeInstruction() * CYCLE_NANOS);
  }
  throw new Error(`the firmware's function at 0x${address.toString(16)} did not return`);
}

// Calls each function in turn, with no arguments. Returns the last one's result, and the RAM it left.
export function callAside(functions) {
  const [ram, registers] = [twin.sram.slice(), twin.core.registers.slice()];
  try {
    return { result: functions.map(call).at(-1), ram: twin.sram.slice() };
  } finally {
    twin.sram.set(ram);
    twin.core.registers.set(registers);
  }
}
