// The command line. docs/emulator.md explains each option.
import { parseArgs } from 'node:util';
import { PANELS } from './oled.mjs';

export const BUTTONS = ['UP', 'DOWN', 'LEFT', 'RIGHT', 'A', 'B'];
const USAGE = 'usage: pico.mjs --firmware UF2 --bootrom BIN [OPTION...] FOLDER [COMMAND...] (see docs/emulator.md)';
const text = (fallback) => ({ type: 'string', ...(fallback === undefined ? {} : { default: fallback }) });
const flag = { type: 'boolean', default: false };
const OPTIONS = {
  firmware: text(process.env.PICO_FIRMWARE),
  bootrom: text(process.env.PICO_BOOTROM),
  script: text(),
  nvm: text(),
  flash: text(),
  console: flag,
  timeout: text('60'),
  'no-usb': flag,
  'miss-cycles': text('0'),
  slow: flag,
  panel: text('ssd1306'),
  'upside-down': flag,
  oled: text('0x3c'),
  i2c: text('4,5'),
  spi: text(),
  reset: text(),
  'no-pullups': flag,
  'stuck-sda': text('0'),
  'nack-after': text('Infinity'),
  buttons: text('6,7,8,9,10,11'),
  'buttons-high': flag,
};

export function number(word) {
  if (!word || !(Number(word) >= 0)) throw new Error(`expected a number, got "${word ?? ''}"`);
  return Number(word);
}

function pins(list, count) {
  const numbers = list.split(',').map((word) => number(word.replace(/h$/, '')));
  if (numbers.length !== count || numbers.some((pin) => !Number.isInteger(pin) || pin > 29)) {
    throw new Error(`expected ${count} GP numbers from 0 to 29, got "${list}"`);
  }
  return numbers;
}

export function readCommandLine() {
  const { values, positionals: [folder, ...commands] } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (!folder || !values.firmware || !values.bootrom) throw new Error(USAGE);
  if (!Object.hasOwn(PANELS, values.panel)) throw new Error(`the panels are ${Object.keys(PANELS).join(', ')}`);
  const absent = values.oled === 'none';
  const toSupply = values.buttons.split(',').map((word) => values['buttons-high'] || word.endsWith('h'));
  return {
    ...values,
    folder,
    commands,
    timeout: number(values.timeout),
    usb: !values['no-usb'],
    missCycles: number(values['miss-cycles']),
    upsideDown: values['upside-down'],
    address: absent ? null : number(values.oled),
    i2c: absent || values.spi ? null : pins(values.i2c, 2),
    spi: absent || !values.spi ? null : pins(values.spi, 4),
    reset: values.reset === undefined ? null : pins(values.reset, 1)[0],
    pullups: !values['no-pullups'],
    stuckSda: number(values['stuck-sda']),
    nackAfter: number(values['nack-after']),
    buttons: pins(values.buttons, 6).map((pin, i) => ({ pin, level: toSupply[i] })),
  };
}
