// The flash chip: how a UF2 reaches it, what writing costs, power cuts, and the cache in front of it.
import { XIP } from './thumb.mjs';

export const FLASH_SIZE = 0x200000;
const [SECTOR, PAGE] = [4096, 256];
const [ERASE_NANOS, PROGRAM_NANOS] = [45e6, 0.4e6]; // typical for the W25Q16JV

// Writes as the boot ROM does. It erases once for every 16 blocks by their numbers, not their
// addresses, so a UF2 with a partly filled sector before a gap is damaged (erratum RP2040-E14).
export function flashFromUf2(uf2, flash = Buffer.alloc(FLASH_SIZE, 0xff)) {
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

// rp2040js has no flash chip, so the ROM's flash routines become breakpoints served here.
export function wireFlash(board) {
  const { mcu, flash, totals } = board;
  const operate = (size, nanos, change) => {
    if (!board.powered) return 0;
    const torn = --board.tearIn === 0;
    for (let i = 0; i < (torn ? size / 2 : size); i++) change(i);
    board.stallNanos += nanos;
    if (torn) board.powerOff();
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
    FC: () => board.cache?.fill(0),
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

// An estimate of the XIP cache: 16 KB, two ways, lines of 8 bytes, least recently used line evicted.
export function wireCache(board) {
  const { mcu, totals } = board;
  const cache = (board.cache = new Int32Array(2048));
  const missNanos = (board.options.missCycles * 1e9) / mcu.clkSys;
  for (const name of ['readUint8', 'readUint16', 'readUint32']) {
    const read = mcu[name].bind(mcu);
    mcu[name] = (address) => {
      if (address >>> 24 === XIP >>> 24) {
        const line = address >>> 3;
        const set = (line & 1023) * 2;
        if (cache[set] !== line) {
          if (cache[set + 1] !== line) {
            totals.cacheMisses++;
            board.stallNanos += missNanos;
          }
          cache[set + 1] = cache[set];
          cache[set] = line;
        }
      }
      return read(address);
    };
  }
}
