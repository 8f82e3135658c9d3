// The commands that a run is made of. docs/emulator.md lists them.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { readConsole } from './console.mjs';
import { FLASH_SIZE, flashFromUf2 } from './flash.mjs';
import { BUTTONS, number } from './options.mjs';
import { png, sketch } from './png.mjs';

function button(name, buttons) {
  const found = buttons[BUTTONS.indexOf(name.toUpperCase())];
  if (!found) throw new Error(`no button "${name}"; there are ${BUTTONS.join(', ')}`);
  return found;
}

function unescape(text) {
  const named = { n: '\r', r: '\r', '\\': '\\' };
  return text.replace(/\\(x[0-9a-f]{2}|[nr\\])/gi, (all, code) =>
    code.length === 3 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (named[code] ?? all));
}

export function report(board) {
  const { erases, programs, busBytes, busNanos, cacheMisses } = board.totals;
  console.error(
    `[pico] ${board.seconds.toFixed(3)} s; flash: ${erases} erases, ${programs} programs; ` +
      `${board.options.spi ? 'SPI' : 'I2C'}: ${busBytes} bytes, ${(busNanos / 1e6).toFixed(2)} ms` +
      (cacheMisses ? `; ${cacheMisses} cache misses` : ''),
  );
}

export function runScript(board, lines) {
  const { timeout, buttons } = board.options;
  let unread = ''; // console text since power-on that no `until` has consumed
  readConsole(board, (text) => {
    unread += text;
    process.stdout.write(text);
  });

  function run(seconds, done = () => false) {
    if (!board.powered) {
      unread = '';
      board.powerOn();
    }
    const end = board.seconds + seconds;
    while (board.powered && board.seconds < end && !done()) board.step();
    if (!board.powered) console.error(`[pico] power cut during a flash operation at ${board.seconds.toFixed(3)} s`);
  }

  function pc() {
    if (!board.powered || !board.pc) throw new Error('no PC is connected');
    return board.pc;
  }

  // Has the PC do something, and waits until it has nothing left to write.
  function settle(work) {
    work(pc());
    run(timeout, () => !board.pc.busy);
    if (board.powered && board.pc.busy) throw new Error(`the drive did not answer within ${timeout} s`);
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
    down: (name) => board.pins.press(button(name, buttons)),
    up: (name) => board.pins.release(button(name, buttons)),
    press(text) {
      const [name, hold = '0.1'] = text.split(/\s+/);
      commands.down(name);
      run(Math.max(number(hold), button(name, buttons).shortest));
      commands.up(name);
      if (board.powered) run(0.1);
    },
    type: (text) => board.typed.push(...Buffer.from(unescape(text))),
    shot: (file) => (file ? writeFileSync(file, png(board.panel)) : process.stdout.write(sketch(board.panel))),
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
    idle(seconds) {
      const [start, before] = [board.seconds, board.totals.idleNanos];
      run(number(seconds));
      const share = (board.totals.idleNanos - before) / 1e9 / (board.seconds - start);
      console.error(`[pico] idle: ${(100 * share).toFixed(1)}%`);
    },
    pins() {
      const driven = [...board.pins.driven].sort((a, b) => a - b).map((pin) => `GP${pin}`);
      console.error(`[pico] driven: ${driven.join(' ') || 'none'}`);
    },
    contrast: () => console.error(`[pico] contrast: ${board.panel.contrast}`),
    save: (file) => writeFileSync(file, board.flash),
    load(file) {
      const image = readFileSync(file);
      if (image.length !== FLASH_SIZE) throw new Error(`${file} is not a flash image of ${FLASH_SIZE} bytes`);
      board.powerOff();
      board.flash.set(image);
    },
    drag(file) {
      board.powerOff();
      flashFromUf2(readFileSync(file), board.flash);
    },
    copy: (file) => pc().volume.add(basename(file), readFileSync(file)),
    delete: (name) => pc().volume.remove(name),
    sync: () => settle(({ volume }) => volume.sync()),
    eject: () => settle((host) => host.eject()),
    unplug: () => board.unplug(),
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
