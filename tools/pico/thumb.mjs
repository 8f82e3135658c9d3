// A quick inner loop for the processor. It runs the common Thumb instructions straight on memory, with
// rp2040js's cycle counts, and stops in front of anything else: a peripheral, an exception, a rarity.
//
// ROM, flash and SRAM lie in one buffer at their own addresses. The gaps are never touched, so the
// operating system never backs them. A process therefore holds one board at a time.

export const XIP = 0x10000000;
const SRAM = 0x20000000;
const memory = new ArrayBuffer(SRAM + 0x100000);
const bytes = new Uint8Array(memory);
const halves = new Uint16Array(memory);
const words = new Int32Array(memory);
const r = new Int32Array(16);
const SP = 13;
const LR = 14;
const PC = 15;
const BLX_LR = 0x47f0;

// The two peripherals that are used in tight loops.
const TIMER_HIGH = 0x40054024;
const TIMER_LOW = 0x40054028;
const inDivider = (address) => (address & ~0x1c) === (0xd0000060 | 0);

const unreadable = (address, size) => (address & (0xcf000000 | (size - 1))) !== 0;
const unwritable = (address, size) => (address & (0xfff00000 | (size - 1))) !== SRAM;
const below = (a, b) => (a ^ 0x80000000) < (b ^ 0x80000000); // unsigned

// Gives a new rp2040js chip the memories and registers that `runThumb` uses, with whatever they hold.
export function adopt(mcu) {
  mcu.bootrom = new Uint32Array(memory, 0, mcu.bootrom.length);
  mcu.sram = new Uint8Array(memory, SRAM, mcu.sram.length);
  mcu.sramView = new DataView(memory, SRAM, mcu.sram.length);
  mcu.flash = new Uint8Array(memory, XIP, mcu.flash.length);
  mcu.flash16 = new Uint16Array(memory, XIP, mcu.flash16.length);
  mcu.flashView = new DataView(memory, XIP, mcu.flash.length);
  mcu.core.registers = new Uint32Array(r.buffer);
}

// A store of more than `value` at `address` is left to rp2040js, where probe.mjs sees it.
export const ceiling = { address: 0, value: 0 };

export function swapOpcode(address, opcode) {
  const old = halves[address >> 1];
  halves[address >> 1] = opcode;
  return old;
}

// Runs until `budget` cycles are spent or an instruction needs rp2040js. Returns the cycles spent.
export function runThumb(mcu, budget, cycleNanos) {
  const { core, clock, sio } = mcu;
  let pc = r[PC] & ~1;
  if ((core.N && core.Z) || unreadable(pc, 2)) return 0;
  let nz = core.N ? -1 : core.Z ? 0 : 1; // the last result, which stands for the flags N and Z
  let c = core.C ? 1 : 0;
  let v = core.V ? -1 : 0; // the flag V is the sign bit
  let cycles = 0;

  running: while (cycles < budget) {
    const op = halves[pc >> 1];
    let a = 0;
    let b = 0;
    switch (op >> 11) {
      case 0b00000: // LSLS immediate
        a = r[(op >> 3) & 7];
        b = (op >> 6) & 31;
        if (b) c = (a >> (32 - b)) & 1;
        r[op & 7] = nz = a << b;
        break;
      case 0b00001: // LSRS immediate, where 0 means 32
        a = r[(op >> 3) & 7];
        b = (op >> 6) & 31;
        c = (a >> (b - 1)) & 1;
        r[op & 7] = nz = b ? (a >>> b) | 0 : 0;
        break;
      case 0b00010: // ASRS immediate, where 0 means 32
        a = r[(op >> 3) & 7];
        b = (op >> 6) & 31;
        c = (a >> (b - 1)) & 1;
        r[op & 7] = nz = a >> (b || 31);
        break;
      case 0b00011: // ADDS and SUBS, of a register or three bits
        a = r[(op >> 3) & 7];
        b = op & 0x400 ? (op >> 6) & 7 : r[(op >> 6) & 7];
        if (op & 0x200) {
          nz = (a - b) | 0;
          c = below(a, b) ? 0 : 1;
          v = (a ^ b) & (a ^ nz);
        } else {
          nz = (a + b) | 0;
          c = below(nz, a) ? 1 : 0;
          v = (a ^ nz) & (b ^ nz);
        }
        r[op & 7] = nz;
        break;
      case 0b00100: // MOVS
        r[(op >> 8) & 7] = nz = op & 255;
        break;
      case 0b00101: // CMP immediate
        a = r[(op >> 8) & 7];
        nz = (a - (op & 255)) | 0;
        c = below(a, op & 255) ? 0 : 1;
        v = a & ~nz;
        break;
      case 0b00110: // ADDS immediate
        a = r[(op >> 8) & 7];
        r[(op >> 8) & 7] = nz = (a + (op & 255)) | 0;
        c = below(nz, a) ? 1 : 0;
        v = ~a & nz;
        break;
      case 0b00111: // SUBS immediate
        a = r[(op >> 8) & 7];
        r[(op >> 8) & 7] = nz = (a - (op & 255)) | 0;
        c = below(a, op & 255) ? 0 : 1;
        v = a & ~nz;
        break;
      case 0b01000:
        if (op & 0x400) {
          // Any two registers. Reading PC, and writing SP, are left to rp2040js.
          const to = ((op >> 4) & 8) | (op & 7);
          if (((op >> 3) & 15) === PC || to === SP) break running;
          b = r[(op >> 3) & 15];
          const kind = (op >> 8) & 3;
          if (kind === 3 || to === PC) {
            // BX, BLX and MOV PC. A return from an exception has an unreadable address.
            const odd = kind < 2 || (kind === 3 && op & 7) || op === BLX_LR;
            if (odd || unreadable(b, 1)) break running;
            if (kind === 3 && op & 0x80) r[LR] = (pc + 2) | 1;
            pc = b & ~1;
            cycles = (cycles + 2) | 0;
            continue;
          }
          if (kind === 2) r[to] = b; // MOV
          else if (kind === 0) r[to] += b; // ADD
          else {
            a = r[to]; // CMP
            nz = (a - b) | 0;
            c = below(a, b) ? 0 : 1;
            v = (a ^ b) & (a ^ nz);
          }
          break;
        }
        a = r[op & 7];
        b = r[(op >> 3) & 7];
        switch ((op >> 6) & 15) {
          case 0: // ANDS
            r[op & 7] = nz = a & b;
            break;
          case 1: // EORS
            r[op & 7] = nz = a ^ b;
            break;
          case 2: // LSLS
            if (b & ~31) break running;
            if (b) c = (a >> (32 - b)) & 1;
            r[op & 7] = nz = a << b;
            break;
          case 3: // LSRS
            if (b & ~31) break running;
            if (b) c = (a >> (b - 1)) & 1;
            r[op & 7] = nz = (a >>> b) | 0;
            break;
          case 4: // ASRS
            if (b & ~31) break running;
            if (b) c = (a >> (b - 1)) & 1;
            r[op & 7] = nz = a >> b;
            break;
          case 6: // SBCS, which adds the complement
            b = ~b; // falls through
          case 5: // ADCS
            r[op & 7] = nz = (a + b + c) | 0;
            c = ((a & b) | ((a | b) & ~nz)) < 0 ? 1 : 0;
            v = (a ^ nz) & (b ^ nz);
            break;
          case 8: // TST
            nz = a & b;
            break;
          case 9: // NEGS
            r[op & 7] = nz = (0 - b) | 0;
            c = b ? 0 : 1;
            v = b & nz;
            break;
          case 10: // CMP
            nz = (a - b) | 0;
            c = below(a, b) ? 0 : 1;
            v = (a ^ b) & (a ^ nz);
            break;
          case 11: // CMN
            nz = (a + b) | 0;
            c = below(nz, a) ? 1 : 0;
            v = (a ^ nz) & (b ^ nz);
            break;
          case 12: // ORRS
            r[op & 7] = nz = a | b;
            break;
          case 13: // MULS
            r[op & 7] = nz = Math.imul(a, b);
            break;
          case 14: // BICS
            r[op & 7] = nz = a & ~b;
            break;
          case 15: // MVNS
            r[op & 7] = nz = ~b;
            break;
          default:
            break running;
        }
        break;
      case 0b01001: // LDR from beside the code
        r[(op >> 8) & 7] = words[((pc + 4) >> 2) + (op & 255)];
        cycles = (cycles + 1) | 0;
        break;
      case 0b01010:
      case 0b01011: // loads and stores at the sum of two registers
        a = (r[(op >> 3) & 7] + r[(op >> 6) & 7]) | 0;
        switch ((op >> 9) & 7) {
          case 0: // STR
            if (unwritable(a, 4)) break running;
            words[a >> 2] = r[op & 7];
            break;
          case 1: // STRH
            if (unwritable(a, 2)) break running;
            halves[a >> 1] = r[op & 7];
            break;
          case 2: // STRB
            if (unwritable(a, 1)) break running;
            bytes[a] = r[op & 7];
            break;
          case 3: // LDRSB
            if (unreadable(a, 1)) break running;
            r[op & 7] = (bytes[a] << 24) >> 24;
            break;
          case 4: // LDR
            if (unreadable(a, 4)) break running;
            r[op & 7] = words[a >> 2];
            break;
          case 5: // LDRH
            if (unreadable(a, 2)) break running;
            r[op & 7] = halves[a >> 1];
            break;
          case 6: // LDRB
            if (unreadable(a, 1)) break running;
            r[op & 7] = bytes[a];
            break;
          default: // LDRSH
            if (unreadable(a, 2)) break running;
            r[op & 7] = (halves[a >> 1] << 16) >> 16;
        }
        cycles = (cycles + 1) | 0;
        break;
      case 0b01100: // STR
        a = (r[(op >> 3) & 7] + ((op >> 4) & 124)) | 0;
        if (a === ceiling.address && r[op & 7] > ceiling.value) break running;
        if (!unwritable(a, 4)) {
          words[a >> 2] = r[op & 7];
          cycles = (cycles + 1) | 0;
        } else if (inDivider(a)) sio.writeUint32(a & 255, r[op & 7] >>> 0);
        else break running;
        break;
      case 0b01101: // LDR
        a = (r[(op >> 3) & 7] + ((op >> 4) & 124)) | 0;
        if (!unreadable(a, 4)) {
          r[op & 7] = words[a >> 2];
          cycles = (cycles + 1) | 0;
        } else if (a === TIMER_LOW || a === TIMER_HIGH) {
          const micros = (clock.nanos + cycles * cycleNanos) / 1000;
          r[op & 7] = a === TIMER_LOW ? micros : micros * 2 ** -32;
          cycles = (cycles + 3) | 0;
        } else if (inDivider(a)) r[op & 7] = sio.readUint32(a & 255);
        else break running;
        break;
      case 0b01110: // STRB
        a = (r[(op >> 3) & 7] + ((op >> 6) & 31)) | 0;
        if (unwritable(a, 1)) break running;
        bytes[a] = r[op & 7];
        cycles = (cycles + 1) | 0;
        break;
      case 0b01111: // LDRB
        a = (r[(op >> 3) & 7] + ((op >> 6) & 31)) | 0;
        if (unreadable(a, 1)) break running;
        r[op & 7] = bytes[a];
        cycles = (cycles + 1) | 0;
        break;
      case 0b10000: // STRH
        a = (r[(op >> 3) & 7] + ((op >> 5) & 62)) | 0;
        if (unwritable(a, 2)) break running;
        halves[a >> 1] = r[op & 7];
        cycles = (cycles + 1) | 0;
        break;
      case 0b10001: // LDRH
        a = (r[(op >> 3) & 7] + ((op >> 5) & 62)) | 0;
        if (unreadable(a, 2)) break running;
        r[op & 7] = halves[a >> 1];
        cycles = (cycles + 1) | 0;
        break;
      case 0b10010: // STR to the stack
        if (unwritable(r[SP], 4)) break running;
        words[(r[SP] >> 2) + (op & 255)] = r[(op >> 8) & 7];
        cycles = (cycles + 1) | 0;
        break;
      case 0b10011: // LDR from the stack
        if (unwritable(r[SP], 4)) break running;
        r[(op >> 8) & 7] = words[(r[SP] >> 2) + (op & 255)];
        cycles = (cycles + 1) | 0;
        break;
      case 0b10100: // ADR
        r[(op >> 8) & 7] = (pc & ~3) + 4 + ((op & 255) << 2);
        break;
      case 0b10101: // ADD to SP, into a register
        r[(op >> 8) & 7] = r[SP] + ((op & 255) << 2);
        break;
      case 0b10110:
        if ((op & 0x600) === 0x400) {
          // PUSH
          if (unwritable(r[SP], 4)) break running;
          a = r[SP] >> 2;
          if (op & 0x100) words[--a] = r[LR];
          for (b = op & 255; b; cycles = (cycles + 1) | 0) {
            const highest = 31 - Math.clz32(b);
            words[--a] = r[highest];
            b ^= 1 << highest;
          }
          r[SP] = a << 2;
        } else if ((op & 0x700) === 0) {
          r[SP] += op & 0x80 ? -((op & 127) << 2) | 0 : (op & 127) << 2; // SUB or ADD
        } else if ((op & 0x700) === 0x200) {
          a = r[(op >> 3) & 7];
          if (op & 0x80) r[op & 7] = a & (op & 0x40 ? 0xff : 0xffff); // UXTB, UXTH
          else r[op & 7] = op & 0x40 ? (a << 24) >> 24 : (a << 16) >> 16; // SXTB, SXTH
        } else break running;
        break;
      case 0b10111: // POP. In a handler it may be a return from the exception.
        if ((op & 0x600) !== 0x400 || core.IPSR || unwritable(r[SP], 4)) break running;
        a = r[SP] >> 2;
        for (b = op & 255; b; b &= b - 1, cycles = (cycles + 1) | 0) r[31 - Math.clz32(b & -b)] = words[a++];
        if (op & 0x100) {
          pc = ((words[a++] & ~1) - 2) | 0;
          cycles = (cycles + 2) | 0;
        }
        r[SP] = a << 2;
        break;
      case 0b11000: // STMIA
      case 0b11001: // LDMIA
        a = r[(op >> 8) & 7];
        if (op & 0x800 ? unreadable(a, 4) : unwritable(a, 4)) break running;
        a >>= 2;
        for (b = op & 255; b; b &= b - 1, cycles = (cycles + 1) | 0) {
          if (op & 0x800) r[31 - Math.clz32(b & -b)] = words[a++];
          else words[a++] = r[31 - Math.clz32(b & -b)];
        }
        if (!(op & (1 << ((op >> 8) & 7)))) r[(op >> 8) & 7] = a << 2;
        break;
      case 0b11010:
      case 0b11011: // a branch on a condition, whose lowest bit inverts it
        switch ((op >> 9) & 7) {
          case 0: // EQ
            a = nz === 0 ? 1 : 0;
            break;
          case 1: // CS
            a = c;
            break;
          case 2: // MI
            a = nz >>> 31;
            break;
          case 3: // VS
            a = v >>> 31;
            break;
          case 4: // HI
            a = nz === 0 ? 0 : c;
            break;
          case 5: // GE
            a = ~(nz ^ v) >>> 31;
            break;
          case 6: // GT
            a = nz === 0 ? 0 : ~(nz ^ v) >>> 31;
            break;
          default:
            break running;
        }
        if (a !== ((op >> 8) & 1)) {
          pc = (pc + 2 + ((op << 24) >> 23)) | 0;
          cycles = (cycles + 1) | 0;
        }
        break;
      case 0b11100: // B
        pc = (pc + 2 + ((op << 21) >> 20)) | 0;
        cycles = (cycles + 1) | 0;
        break;
      case 0b11110: // BL, within 4 MB
        b = halves[(pc >> 1) + 1];
        if (b < 0xf800) break running;
        r[LR] = (pc + 4) | 1;
        pc = (pc + 2 + (((op << 21) >> 9) | ((b & 0x7ff) << 1))) | 0;
        cycles = (cycles + 2) | 0;
        break;
      default:
        break running;
    }
    pc = (pc + 2) | 0;
    cycles = (cycles + 1) | 0;
  }

  r[PC] = pc;
  core.N = nz < 0;
  core.Z = nz === 0;
  core.C = c !== 0;
  core.V = v < 0;
  return cycles;
}
