// A colour panel and its controller, an ST7789 or an ST7735. Both obey the same MIPI commands.

const [SWRESET, SLPIN, SLPOUT, INVOFF, INVON, DISPOFF, DISPON] = [0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29];
const [CASET, RASET, RAMWR, MADCTL, COLMOD] = [0x2a, 0x2b, 0x2c, 0x36, 0x3a];
const [MY, MX, MV, BGR] = [0x80, 0x40, 0x20, 0x08]; // bits of MADCTL
const [BITS_16, BITS_18] = [5, 6]; // values of COLMOD

// With MADCTL set to `upright`, a picture written from column `left` and row `top` fills the glass,
// the right way up and in true colours. IPS glass also needs INVON for that.
const ST7789 = { columns: 240, rows: 320, left: 0, top: 0, ips: true };
const ST7735 = { columns: 128, rows: 160, left: 0, top: 0, ips: false };
export const LCDS = {
  st7789: { ...ST7789, width: 240, height: 240, upright: MX | MY, top: 80 },
  'st7789-320x240': { ...ST7789, width: 320, height: 240, upright: MY | MV },
  st7735: { ...ST7735, width: 160, height: 128, upright: MY | MV },
  'st7735-128x128': { ...ST7735, columns: 132, rows: 132, width: 128, height: 128, upright: MX | MY | BGR, left: 2, top: 1 },
};

export class Lcd {
  held = false; // in reset
  colour = true;
  contrast = 255; // the backlight's duty

  constructor(glass, upsideDown, onChange) {
    Object.assign(this, glass, { onChange });
    const { columns, rows, width, height, upright, left, top } = glass;
    this.ram = new Uint16Array(columns * rows);
    this.shown = new Int32Array(width * height).map((_, at) => this.place(upright, left + (at % width), top + Math.floor(at / width)));
    if (upsideDown) this.shown.reverse();
    this.visible = new Uint8Array(this.ram.length);
    for (const at of this.shown) this.visible[at] = 1;
    this.powerOff();
  }

  // The RAM survives a reset, but wakes from this full of noise.
  powerOff() {
    let noise = 1;
    this.ram = this.ram.map(() => (noise = (Math.imul(noise, 1664525) + 1013904223) | 0) >>> 16);
    this.reset();
  }

  reset() {
    Object.assign(this, { madctl: 0, depth: BITS_18, code: 0, pending: [] });
    this.restart();
  }

  // All that SWRESET does. It leaves MADCTL and COLMOD alone.
  restart() {
    Object.assign(this, { awake: false, on: false, inverse: false });
    this.column = { at: 0, first: 0, last: (this.madctl & MV ? this.rows : this.columns) - 1 };
    this.row = { at: 0, first: 0, last: (this.madctl & MV ? this.columns : this.rows) - 1 };
  }

  get showing() {
    return this.awake && this.on && this.contrast > 0;
  }

  // Where this address is in the RAM, or -1.
  place(madctl, column, row) {
    const { columns, rows } = this;
    const x = madctl & MV ? row : column;
    const y = madctl & MV ? column : row;
    if (x >= columns || y >= rows) return -1;
    return (madctl & MY ? rows - 1 - y : y) * columns + (madctl & MX ? columns - 1 - x : x);
  }

  // Does `work`, and reports if the glass then shows its RAM in another way.
  adjust(work) {
    const look = () => this.showing && 1 + this.inverse + (this.madctl & BGR);
    const before = look();
    work();
    if (look() !== before) this.onChange();
  }

  light(duty) {
    this.adjust(() => (this.contrast = Math.ceil(255 * duty)));
  }

  command(code) {
    Object.assign(this, { code, pending: [] });
    this.adjust(() => {
      if (code === SWRESET) this.restart();
      else if (code === SLPIN || code === SLPOUT) this.awake = code === SLPOUT;
      else if (code === INVOFF || code === INVON) this.inverse = code === INVON;
      else if (code === DISPOFF || code === DISPON) this.on = code === DISPON;
      else if (code === RAMWR) [this.column.at, this.row.at] = [this.column.first, this.row.first];
    });
  }

  data(byte) {
    const { code, pending } = this;
    if (code === RAMWR) return pending.length ? this.paint((pending.pop() << 8) | byte) : pending.push(byte);
    const count = pending.push(byte);
    if (code === MADCTL && count === 1) this.adjust(() => (this.madctl = byte));
    else if (code === COLMOD && count === 1) this.depth = byte & 7;
    else if ((code === CASET || code === RASET) && count === 4) {
      const axis = code === CASET ? this.column : this.row;
      [axis.first, axis.last] = [(pending[0] << 8) | pending[1], (pending[2] << 8) | pending[3]];
    }
  }

  paint(colour) {
    const { column, row, ram } = this;
    const at = this.place(this.madctl, column.at, row.at);
    if (at >= 0 && this.depth === BITS_16 && ram[at] !== colour) {
      ram[at] = colour;
      if (this.visible[at] && this.showing) this.onChange();
    }
    if (column.at++ < column.last) return;
    column.at = column.first;
    row.at = row.at < row.last ? row.at + 1 : row.first;
  }

  // Row by row, a byte each of red, green and blue.
  pixels() {
    const bytes = new Uint8Array(3 * this.shown.length);
    if (!this.showing) return bytes;
    const flipped = this.inverse === this.ips ? 0 : 0xffff;
    const red = (this.madctl ^ this.upright) & BGR ? 2 : 0;
    this.shown.forEach((at, i) => {
      const colour = this.ram[at] ^ flipped;
      bytes[3 * i + red] = ((colour >> 11) * 33) >> 2;
      bytes[3 * i + 1] = (((colour >> 5) & 63) * 65) >> 4;
      bytes[3 * i + 2 - red] = ((colour & 31) * 33) >> 2;
    });
    return bytes;
  }
}
