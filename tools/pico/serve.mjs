#!/usr/bin/env node
// The emulated Pico as link.py drives it. It takes pico.mjs's options, and then requests on stdin.
//
// A request is a line of JSON. A reply is a line of JSON, followed by as many bytes as its `size` says.
import { readSync, writeSync } from 'node:fs';
import { callAside } from './aside.mjs';
import { readConsole } from './console.mjs';
import { BUTTONS, readCommandLine } from './options.mjs';
import { Probe } from './probe.mjs';
import { makeBoard } from './setup.mjs';

function requestsFor(board) {
  const probe = new Probe(board);
  const { buttons } = board.options;
  let text, changes;
  readConsole(board, (more) => (text += more));
  board.onPanel = () => ((changes ??= [board.nanos])[1] = board.nanos);
  const alive = () => board.powered && !board.resetWanted;

  return {
    // Until `end`, a halt, a power cut or a reset; with `untilText`, also until something is printed.
    run({ end, held, untilText, plan }) {
      [text, changes] = ['', null];
      const closed = held.map((name) => buttons[BUTTONS.indexOf(name)].pin);
      for (const button of buttons) board.pins[closed.includes(button.pin) ? 'press' : 'release'](button);
      if (!board.powered) board.powerOn();
      if (board.resetWanted) board.resetByWatchdog();
      const stop = probe.during(plan, () => {
        while (alive() && !board.halted && end - board.nanos >= 1 && !(untilText && text)) {
          board.step(Math.min(1e6, end - board.nanos));
        }
      });
      const { nanos, powered, totals } = board;
      const inside = alive() ? [...probe.calls.values()] : [];
      return { stop, alive: alive(), powered, nanos, totals, inside, text, changes };
    },
    aside({ functions, withRam }) {
      const { result, ram } = callAside(functions);
      return { result, bytes: withRam ? ram : undefined };
    },
    type: ({ text }) => Buffer.from(text).forEach((byte) => board.typed.push(byte)),
    buttons: () => ({ buttons }),
    cut: () => board.powerOff(),
    tear: ({ count }) => void (board.tearIn = count),
    ram: () => ({ bytes: board.mcu.sram }),
    flash: () => ({ bytes: board.flash }),
    nvm: () => ({ bytes: board.nvm }),
    pixels: () => ({ bytes: board.panel.pixels() }),
  };
}

// Reading and writing block, so that nothing else in Node, such as rp2040js's timers, ever runs.
function* lines() {
  const chunk = Buffer.alloc(65536);
  let rest = '';
  for (let size; (size = readSync(0, chunk)); ) {
    const whole = (rest + chunk.toString('ascii', 0, size)).split('\n');
    rest = whole.pop();
    yield* whole;
  }
}

function reply({ bytes = Buffer.alloc(0), ...fields } = {}) {
  for (const part of [Buffer.from(JSON.stringify({ ...fields, size: bytes.length }) + '\n'), bytes]) {
    for (let at = 0; at < part.length; ) at += writeSync(1, part, at);
  }
}

try {
  const board = makeBoard(readCommandLine());
  board.powerOff();
  const requests = requestsFor(board);
  for (const line of lines()) {
    const request = JSON.parse(line);
    reply(requests[request.name](request));
  }
} catch (error) {
  console.error(`[pico] ${error.message}`);
  process.exitCode = 1;
}
