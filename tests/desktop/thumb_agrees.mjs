// Runs every 16-bit opcode through the quick loop and through rp2040js, and prints any that differ.
import { ConsoleLogger, LogLevel, RP2040 } from '../../tools/pico/chip.mjs';
import { adopt, runThumb } from '../../tools/pico/thumb.mjs';

const [CODE, DATA, ROUNDS] = [0x20010000, 0x20020000, 6];
const EDGES = [0, 1, 2, 4, 31, 32, 33, 255, 0x7fffffff, 0x80000000, 0xffffffff, DATA, DATA + 2, DATA + 64];
let seed = 1;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0);

const chips = [new RP2040(), new RP2040()];
adopt(chips[0]);
for (const chip of chips) chip.logger = new ConsoleLogger(LogLevel.Error, true);
for (let at = 0; at < chips[0].sram.length; at++) chips[0].sram[at] = chips[1].sram[at] = random() >>> 24;
const near = (chip) => Buffer.from(chip.sram.buffer, chip.sram.byteOffset + 0x1ff00, 0x600);

let compared = 0;
for (let run = 0; run < ROUNDS * 0x10000; run++) {
  const opcode = run & 0xffff;
  const registers = Array.from({ length: 13 }, () => EDGES[(random() >>> 8) % 18] ?? random());
  const [flags, next] = [random() & (random() >>> 31 ? 0xb0000000 : 0x70000000), random() >>> 16];
  // Other addresses lie in gaps of the memory map, where the two are allowed to differ.
  const usesMemory = (opcode >= 0x5000 && opcode < 0x9000) || opcode >> 12 === 0xc;
  const safe = usesMemory ? registers.map((value, i) => ((i + run) % 3 ? DATA + (value & 60) : value & 28)) : registers;
  for (const chip of chips) {
    chip.core.registers.set([...safe, DATA, CODE + 9, CODE + (run & 0x10000 ? 2 : 0)]);
    chip.core.APSR = flags;
    chip.writeUint16(chip.core.PC, opcode);
    chip.writeUint16(chip.core.PC + 2, next);
  }
  const cycles = runThumb(chips[0], 1, 8);
  if (!cycles) continue;
  compared++;
  const states = [cycles, chips[1].core.executeInstruction()].map((spent, i) =>
    [spent, chips[i].core.APSR, ...chips[i].core.registers].join());
  if (states[0] !== states[1] || !near(chips[0]).equals(near(chips[1]))) {
    console.log(`${opcode.toString(16)}: ${states.join(' but ')}`);
    process.exit(1);
  }
}
console.log(`${compared} agree`);
