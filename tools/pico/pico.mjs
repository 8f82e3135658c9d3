#!/usr/bin/env node
// Runs a folder as the CIRCUITPY drive of an emulated Pico. See docs/emulator.md.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { BUTTONS, Board, DRIVE, NVM, flashFromUf2 } from './board.mjs';
import { driveImage } from './drive.mjs';

const USAGE = 'usage: pico.mjs --firmware UF2 --bootrom BIN [OPTION...] FOLDER [COMMAND...] (see docs/emulator.md)';
const OPTIONS = {
  firmware: { type: 'string', default: process.env.PICO_FIRMWARE ?? '' },
  bootrom: { type: 'string', default: process.env.PICO_BOOTROM ?? '' },
  script: { type: 'string' },
  console: { type: 'boolean' },
  nvm: { type: 'string' },
  flash: { type: 'string' },
  slow: { type: 'boolean' },
  oled: { type: 'string', default: '0x3c' },
  i2c: { type: 'string', default: '4,5' },
  buttons: { type: 'string', default: '6,7,8,9,10,11' },
  'buttons-high': { type: 'boolean', default: false },
  'nack-after': { type: 'string', default: 'Infinity' },
  'no-usb': { type: 'boolean' },
  'miss-cycles': { type: 'string', default: '0' },
  timeout: { type: 'string', default: '60' },
};
const ESCAPES = /\x1b\][^\x1b]*\x1b\\|\x1b\[[0-9;]*[A-Za-z]|\r/g;
const QUIT_KEY = 0x1d; // Ctrl-]

function number(text) {
  if (!text || !(Number(text) >= 0)) throw new Error(`expected a number, got "${text ?? ''}"`);
  return Number(text);
}

function button(name, pins) {
  const pin = pins[BUTTONS.indexOf(name.toUpperCase())];
  if (pin === undefined) throw new Error(`no button "${name}"; there are ${BUTTONS.join(', ')}`);
  return pin;
}

function unescape(text) {
  const named = { n: '\r', r: '\r', '\\': '\\' };
  return text.replace(/\\(x[0-9a-f]{2}|[nr\\])/gi, (all, code) =>
    code.length === 3 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (named[code] ?? all));
}

function report(board) {
  const { erases, programs, i2cBytes, i2cNanos, cacheMisses } = board.totals;
  console.error(
    `[pico] ${board.seconds.toFixed(3)} s; flash: ${erases} erases, ${programs} programs; ` +
      `I2C: ${i2cBytes} bytes, ${(i2cNanos / 1e6).toFixed(2)} ms` +
      (cacheMisses ? `; ${cacheMisses} cache misses` : ''),
  );
}

function runScript(board, lines, timeout, pins) {
  const decoder = new StringDecoder('utf8');
  let held = ''; // the start of an escape sequence whose end has not arrived
  let unread = ''; // console text that no `until` has consumed
  board.onSerial = (bytes) => {
    const text = (held + decoder.write(bytes)).replace(ESCAPES, '');
    const open = text.search(/\x1b[^\n]*$/);
    const ready = open < 0 ? text : text.slice(0, open);
    held = text.slice(ready.length);
    unread += ready;
    process.stdout.write(ready);
  };

  function run(seconds, done = () => false) {
    if (!board.powered) {
      held = '';
      board.powerOn();
    }
    const end = board.seconds + seconds;
    while (board.powered && board.seconds < end && !done()) board.step();
    if (!board.powered) console.error(`[pico] power cut during a flash operation at ${board.seconds.toFixed(3)} s`);
  }

  const commands = {
    wait: (seconds) => run(number(seconds)),
    until(text) {
      const pattern = new RegExp(text, 'm');
      run(timeout, () => pattern.test(unread));
      const match = pattern.exec(unread);
      if (match) unread = unread.slice(match.index + match[0].length);
      else if (board.powered) throw new Error(`no "${text}" on the console within ${timeout} s`);
    },
    down: (name) => board.setButton(button(name, pins), true),
    up: (name) => board.setButton(button(name, pins), false),
    press(text) {
      const [name, hold = '0.1'] = text.split(/\s+/);
      commands.down(name);
      run(number(hold));
      commands.up(name);
      if (board.powered) run(0.1);
    },
    type: (text) => board.typed.push(...Buffer.from(unescape(text))),
    shot: (file) => (file ? writeFileSync(file, board.oled.png()) : process.stdout.write(board.oled.text())),
    watch(seconds) {
      const start = board.seconds;
      let first, last;
      board.onPanel = () => {
        last = ((board.seconds - start) * 1000).toFixed(1);
        first ??= last;
      };
      run(number(seconds));
      console.error(`[pico] panel: ${first ? `first ${first} ms, last ${last} ms` : 'no change'}`);
    },
    save: (file) => writeFileSync(file, board.flash),
    load(file) {
      board.powerOff();
      board.flash.set(readFileSync(file));
    },
    time: () => report(board),
    cut: () => board.powerOff(),
    tear: (count) => (board.tearIn = number(count)),
  };

  const steps = lines.map((line) => line.trim()).filter((line) => line && !line.startsWith('#')).map((line) => {
    const [, name, rest] = line.match(/^(\S+)\s*(.*)$/s);
    if (!Object.hasOwn(commands, name)) throw new Error(`unknown command "${name}"`);
    return () => commands[name](rest);
  });
  for (const step of steps) step();
}

// Joins the serial console to stdin and stdout, never running ahead of the wall clock.
async function bridge(board) {
  let end = Infinity;
  board.onSerial = (bytes) => {
    process.stdout.write(bytes);
    if (end < Infinity && end > 0) end = board.seconds + 2;
  };
  if (process.stdin.isTTY) process.stdin.setRawMode(true);
  process.stdin.on('data', (bytes) => {
    if (process.stdin.isTTY && bytes.includes(QUIT_KEY)) end = 0;
    else for (const byte of bytes) board.typed.push(byte);
  });
  process.stdin.on('end', () => (end = board.seconds + 2));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (end = 0));
  if (!board.powered) board.powerOn();
  while (board.seconds < end && board.powered) {
    const due = performance.now() + 10;
    for (let i = 0; i < 10; i++) board.step();
    await sleep(Math.max(0, due - performance.now()));
  }
  process.stdin.destroy();
}

async function main() {
  const { values: options, positionals: [folder, ...lines] } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (!folder || !options.firmware || !options.bootrom) throw new Error(USAGE);
  if (options.script) lines.unshift(...readFileSync(options.script, 'utf8').split('\n'));
  if (!lines.length && !options.console) lines.push('until Code done running\\.\\n');

  const kept = options.flash && existsSync(options.flash);
  const flash = kept ? readFileSync(options.flash) : flashFromUf2(readFileSync(options.firmware));
  if (folder !== '-') flash.set(driveImage(folder), DRIVE);
  if (options.nvm && existsSync(options.nvm)) readFileSync(options.nvm).copy(flash, NVM, 0, DRIVE - NVM);
  const [sda, scl] = options.i2c.split(',').map(number);
  const board = new Board(flash, readFileSync(options.bootrom), {
    sda,
    scl,
    buttonsHigh: options['buttons-high'],
    address: options.oled === 'none' ? null : number(options.oled),
    nackAfter: number(options['nack-after']),
    slow: options.slow,
    usb: !options['no-usb'],
    missCycles: number(options['miss-cycles']),
  });
  try {
    runScript(board, lines, number(options.timeout), options.buttons.split(',').map(number));
    if (options.console) await bridge(board);
  } finally {
    if (options.nvm) writeFileSync(options.nvm, board.flash.subarray(NVM, DRIVE));
    if (options.flash) writeFileSync(options.flash, board.flash);
    report(board);
  }
}

main().catch((error) => {
  console.error(`[pico] ${error.message}`);
  process.exitCode = 1;
});
