// The command line. docs/emulator.md explains each option.
import { parseArgs } from 'node:util';
import { HANDHELDS } from './handhelds.mjs';
import { LCDS } from './lcd.mjs';
import { OLEDS } from './oled.mjs';

export const BUTTONS = ['UP', 'DOWN', 'LEFT', 'RIGHT', 'A', 'B'];
const PANELS = { ...OLEDS, ...LCDS };
const LONG_PRESS = 0.7; // seconds of A that stand for B, where there are five buttons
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
  handheld: text('pico-oled'),
  panel: text(),
  'upside-down': flag,
  oled: text('0x3c'),
  i2c: text('4,5'),
  spi: text(),
  reset: text(),
  backlight: text(),
  mute: flag,
  'no-pullups': flag,
  'stuck-sda': text('0'),
  'nack-after': text('Infinity'),
  buttons: text(),
  'buttons-high': flag,
};

export function number(word) {
  if (!word || !(Number(word) >= 0)) throw new Error(`expected a number, got "${word ?? ''}"`);
  return Number(word);
}

function pins(list, ...counts) {
  const numbers = list.split(',').map((word) => number(word.replace(/h$/, '')));
  if (!counts.includes(numbers.length) || numbers.some((pin) => !Number.isInteger(pin) || pin > 29)) {
    throw new Error(`expected ${counts.join(' or ')} GP numbers from 0 to 29, got "${list}"`);
  }
  return numbers;
}

function buttons(list, allHigh) {
  const words = list.split(',');
  const found = pins(list, 5, 6).map((pin, i) => ({ pin, level: allHigh || words[i].endsWith('h'), shortest: 0 }));
  return found.length === 6 ? found : [...found, { ...found[4], shortest: LONG_PRESS }];
}

export function readCommandLine() {
  const { values: given, positionals: [folder, ...commands] } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (!folder || !given.firmware || !given.bootrom) throw new Error(USAGE);
  if (!Object.hasOwn(HANDHELDS, given.handheld)) throw new Error(`the handhelds are ${Object.keys(HANDHELDS).join(', ')}`);
  const values = { ...HANDHELDS['pico-oled'], ...HANDHELDS[given.handheld], ...given };
  if (!Object.hasOwn(PANELS, values.panel)) throw new Error(`the panels are ${Object.keys(PANELS).join(', ')}`);
  const colour = Object.hasOwn(LCDS, values.panel);
  if (colour && !values.spi) throw new Error('a colour panel needs --spi');
  if (!colour && given.backlight) throw new Error('only a colour panel has a backlight');
  const absent = values.oled === 'none';
  return {
    ...values,
    folder,
    commands,
    timeout: number(values.timeout),
    usb: !values['no-usb'],
    missCycles: number(values['miss-cycles']),
    colour,
    glass: { ...PANELS[values.panel], ...(given.panel ? {} : values.mount) },
    upsideDown: values['upside-down'],
    address: absent ? null : number(values.oled),
    i2c: absent || values.spi ? null : pins(values.i2c, 2),
    spi: absent || !values.spi ? null : pins(values.spi, 4),
    reset: values.reset === undefined ? null : pins(values.reset, 1)[0],
    backlight: colour && values.backlight ? pins(values.backlight, 1)[0] : null,
    pullups: !values['no-pullups'],
    stuckSda: number(values['stuck-sda']),
    nackAfter: number(values['nack-after']),
    buttons: buttons(values.buttons, values['buttons-high']),
  };
}
