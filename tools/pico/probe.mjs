// A debugger's probe. It halts the board at chosen places, and costs the firmware no cycles.
import { ceiling, swapOpcode } from './thumb.mjs';

const [BKPT, OUR_CODE] = [0xbe00, 0x01];

export class Probe {
  calls = new Map(); // for each traced call that is under way: where it will return to, and its function
  replaced = new Map(); // the opcodes that breakpoints stand in for

  constructor(board) {
    this.board = board;
  }

  // Runs `work`, and returns why the board halted, if it did. It halts
  // - after the instruction at any address in `breaks`;
  // - on the return from a function in `returns`, which must be among those `traced`;
  // - after a store of more than `above` in the word at `watched`.
  // Breakpoints exist only meanwhile, so no copy of the memory shows them.
  during(wanted, work) {
    const plan = { breaks: [], traced: [], returns: [], watched: 0, above: 0, ...wanted };
    if (this.mcu !== this.board.mcu) this.wire();
    Object.assign(this, { plan, stop: null });
    Object.assign(ceiling, { address: plan.watched, value: plan.above });
    // A call that an exception cut short never returns. It is forgotten when its tracing ends.
    for (const [back, called] of this.calls) if (!plan.traced.includes(called)) this.calls.delete(back);
    for (const address of [...plan.breaks, ...plan.traced, ...this.calls.keys()]) this.plant(address);
    try {
      work();
    } finally {
      for (const address of [...this.replaced.keys()]) this.lift(address);
      this.board.halted = false;
    }
    return this.stop;
  }

  wire() {
    const mcu = (this.mcu = this.board.mcu);
    this.calls.clear();
    const { onBreak } = mcu;
    mcu.onBreak = (code) => (code === OUR_CODE ? this.hit() : onBreak(code));
    const write = mcu.writeUint32.bind(mcu);
    mcu.writeUint32 = (address, value) => {
      if (address === ceiling.address && value > ceiling.value) this.halt('store', address, [value]);
      write(address, value);
    };
  }

  plant(address) {
    if (!this.replaced.has(address)) this.replaced.set(address, swapOpcode(address, BKPT | OUR_CODE));
  }

  lift(address) {
    swapOpcode(address, this.replaced.get(address));
    this.replaced.delete(address);
  }

  halt(kind, address, values) {
    this.stop = { kind, address, values };
    this.board.halted = true;
  }

  hit() {
    const { board, calls, plan } = this;
    const { core, clkSys } = this.mcu;
    const address = (core.PC -= 2);
    const [isBreak, isTraced, left] = [plan.breaks.includes(address), plan.traced.includes(address), calls.get(address)];
    if (isBreak) this.halt('break', address, [...core.registers]);
    if (plan.returns.includes(left)) this.halt('return', left, [...core.registers]);
    calls.delete(address);
    if (isTraced) {
      calls.set(core.LR & ~1, address);
      this.plant(core.LR & ~1);
    }
    this.lift(address);
    const cycles = core.executeInstruction();
    board.stallNanos += ((cycles - 1) * 1e9) / clkSys; // the breakpoint itself is counted as one
    if (isBreak || isTraced) this.plant(address);
  }
}
