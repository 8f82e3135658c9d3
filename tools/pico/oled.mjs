// A 128x64 OLED panel and its controller.

const [WIDTH, HEIGHT] = [128, 64];
const STATUS_OFF = 0x40;
const [HORIZONTAL, VERTICAL, PAGED] = [0, 1, 2];

// How many arguments follow each command. A controller takes those of a command it lacks for commands.
const SHARED = { 0x81: 1, 0xa8: 1, 0xad: 1, 0xd3: 1, 0xd5: 1, 0xd9: 1, 0xda: 1, 0xdb: 1 };
const SOLOMON = { ...SHARED, 0x20: 1, 0x21: 2, 0x22: 2, 0x26: 6, 0x27: 6, 0x29: 5, 0x2a: 5, 0xa3: 2, 0xfd: 1 };
export const OLEDS = {
  ssd1306: { columns: 128, offset: 0, commands: { ...SOLOMON, 0x8d: 1 }, pumpAtReset: false, id: 6 },
  ssd1309: { columns: 128, offset: 0, commands: SOLOMON, pumpAtReset: true, id: 1 },
  sh1106: { columns: 132, offset: 2, commands: SHARED, pumpAtReset: true, id: 8 },
  'sh1106-0': { columns: 132, offset: 0, commands: SHARED, pumpAtReset: true, id: 8 },
};

export class Oled {
  held = false; // in reset
  colour = false;
  width = WIDTH;
  height = HEIGHT;

  constructor(glass, upsideDown, onChange) {
    Object.assign(this, glass, { upsideDown, onChange });
    this.reset();
  }

  powerOff() {
    this.reset();
  }

  reset() {
    this.ram = new Uint8Array((this.columns * HEIGHT) / 8);
    this.mode = PAGED;
    this.column = { at: 0, first: 0, last: this.columns - 1 };
    this.page = { at: 0, first: 0, last: 7 };
    this.pending = [];
    this.contrast = 0x7f;
    this.looks = { on: false, pump: this.pumpAtReset, inverse: false, allLit: false, flipX: false, flipY: false, firstLine: 0 };
  }

  // Its low bits tell the controllers apart. We have no source for an SSD1309's, so that has none of theirs.
  get status() {
    return this.id | (this.looks.on ? 0 : STATUS_OFF);
  }

  command(byte) {
    if (this.pending.push(byte) > (this.commands[this.pending[0]] ?? 0)) this.obey(...this.pending.splice(0));
  }

  data(byte) {
    const { column, page, mode, columns } = this;
    const wraps = (axis, size) => {
      const wrapped = axis.at === axis.last;
      axis.at = wrapped ? axis.first : (axis.at + 1) % size;
      return wrapped;
    };
    if (column.at >= columns) return;
    const at = page.at * columns + column.at;
    if (this.looks.on && this.ram[at] !== byte) this.onChange();
    this.ram[at] = byte;
    if (columns > WIDTH) column.at++; // the SH1106 stops at the end of a page
    else if (mode === VERTICAL) {
      if (wraps(page, 8)) wraps(column, columns);
    } else if (wraps(column, columns) && mode === HORIZONTAL) wraps(page, 8);
  }

  obey(code, a, b) {
    const odd = Boolean(code & 1);
    const known = code in this.commands;
    const show = (look, value) => {
      if (this.looks[look] !== value && (this.looks.on || look === 'on')) this.onChange();
      this.looks[look] = value;
    };
    if (code < 0x10) this.column.at = (this.column.at & 0xf0) | code;
    else if (code < 0x20) this.column.at = (this.column.at & 15) | ((code & (this.columns > WIDTH ? 15 : 7)) << 4);
    else if (code === 0x20 && known) this.mode = a & 3;
    else if (code === 0x21 && known) this.column = { at: a & 127, first: a & 127, last: b & 127 };
    else if (code === 0x22 && known) this.page = { at: a & 7, first: a & 7, last: b & 7 };
    else if ((code & ~63) === 0x40) show('firstLine', code & 63);
    else if (code === 0x81) this.contrast = a;
    else if (code === 0x8d && known) show('pump', Boolean(a & 4));
    else if ((code & ~1) === 0xa0) show('flipX', odd);
    else if ((code & ~1) === 0xa4) show('allLit', odd);
    else if ((code & ~1) === 0xa6) show('inverse', odd);
    else if ((code & ~1) === 0xae) show('on', odd);
    else if ((code & ~7) === 0xb0) this.page.at = code & 7;
    else if ((code & ~15) === 0xc0) show('flipY', Boolean(code & 8));
  }

  // The common modules are upright when both axes are flipped (commands A1 and C8).
  lit(x, y) {
    const { on, pump, flipX, flipY, allLit, inverse, firstLine } = this.looks;
    if (!on || !pump) return false;
    if (this.upsideDown) [x, y] = [WIDTH - 1 - x, HEIGHT - 1 - y];
    const column = flipX ? x + this.offset : this.columns - 1 - x - this.offset;
    const row = ((flipY ? y : HEIGHT - 1 - y) + firstLine) % HEIGHT;
    return allLit || Boolean((this.ram[(row >> 3) * this.columns + column] >> (row & 7)) & 1) !== inverse;
  }

  // Row by row, 1 for lit.
  pixels() {
    return new Uint8Array(WIDTH * HEIGHT).map((_, at) => this.lit(at % WIDTH, Math.floor(at / WIDTH)));
  }
}
