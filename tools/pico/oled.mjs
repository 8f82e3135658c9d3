// A 128x64 SSD1306 as seen from the I2C bus, and pictures of what it shows.
import { deflateSync } from 'node:zlib';

const [WIDTH, HEIGHT] = [128, 64];
const ARGUMENT_COUNTS = {
  0x20: 1, 0x21: 2, 0x22: 2, 0x26: 6, 0x27: 6, 0x29: 5, 0x2a: 5, 0x81: 1, 0x8d: 1,
  0xa3: 2, 0xa8: 1, 0xad: 1, 0xd3: 1, 0xd5: 1, 0xd9: 1, 0xda: 1, 0xdb: 1,
};
const [HORIZONTAL, VERTICAL, PAGED] = [0, 1, 2];

export class Oled {
  ram = new Uint8Array((WIDTH * HEIGHT) / 8);
  mode = PAGED;
  column = { at: 0, first: 0, last: 127 };
  page = { at: 0, first: 0, last: 7 };
  command = [];
  control = null;
  on = false;
  pump = false;
  inverse = false;
  allLit = false;
  flipX = false;
  flipY = false;

  constructor(onChange) {
    this.onChange = onChange;
  }

  start() {
    this.control = null;
  }

  write(byte) {
    if (this.control === null) {
      this.control = byte;
      return;
    }
    if (this.control & 0x40) this.store(byte);
    else if (this.command.push(byte) > (ARGUMENT_COUNTS[this.command[0]] ?? 0)) this.obey(...this.command.splice(0));
    if (this.control & 0x80) this.control = null;
  }

  store(byte) {
    const { column, page, mode } = this;
    const wraps = (axis, mask) => {
      const wrapped = axis.at === axis.last;
      axis.at = wrapped ? axis.first : (axis.at + 1) & mask;
      return wrapped;
    };
    if (this.on && this.ram[page.at * WIDTH + column.at] !== byte) this.onChange();
    this.ram[page.at * WIDTH + column.at] = byte;
    if (mode === VERTICAL) {
      if (wraps(page, 7)) wraps(column, 127);
    } else if (wraps(column, 127) && mode === HORIZONTAL) wraps(page, 7);
  }

  obey(code, a, b) {
    const looks = () => [this.on, this.inverse, this.allLit, this.flipX, this.flipY].join();
    const before = looks();
    const odd = Boolean(code & 1);
    if (code < 0x10) this.column.at = (this.column.at & 0x70) | code;
    else if (code < 0x20) this.column.at = (this.column.at & 0x0f) | ((code & 7) << 4);
    else if (code === 0x20) this.mode = a & 3;
    else if (code === 0x21) this.column = { at: a & 127, first: a & 127, last: b & 127 };
    else if (code === 0x22) this.page = { at: a & 7, first: a & 7, last: b & 7 };
    else if (code === 0x8d) this.pump = Boolean(a & 4);
    else if ((code & ~1) === 0xa0) this.flipX = odd;
    else if ((code & ~1) === 0xa4) this.allLit = odd;
    else if ((code & ~1) === 0xa6) this.inverse = odd;
    else if ((code & ~1) === 0xae) this.on = odd;
    else if ((code & ~7) === 0xb0) this.page.at = code & 7;
    else if ((code & ~15) === 0xc0) this.flipY = Boolean(code & 8);
    if (looks() !== before) this.onChange();
  }

  // The common modules are upright when both axes are flipped (commands A1 and C8).
  lit(x, y) {
    if (!this.on || !this.pump) return false;
    const [column, row] = [this.flipX ? x : WIDTH - 1 - x, this.flipY ? y : HEIGHT - 1 - y];
    return this.allLit || Boolean((this.ram[(row >> 3) * WIDTH + column] >> (row & 7)) & 1) !== this.inverse;
  }

  text() {
    const row = (y) => Array.from({ length: WIDTH }, (_, x) => (this.lit(x, y) ? '#' : '.')).join('');
    return Array.from({ length: HEIGHT }, (_, y) => row(y) + '\n').join('');
  }

  png(scale = 4) {
    const [width, height] = [WIDTH * scale, HEIGHT * scale];
    const rows = Buffer.alloc((width + 1) * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (this.lit(Math.floor(x / scale), Math.floor(y / scale))) rows[y * (width + 1) + 1 + x] = 255;
      }
    }
    return Buffer.concat([
      Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
      chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([8, 0, 0, 0, 0])])),
      chunk('IDAT', deflateSync(rows)),
      chunk('IEND', Buffer.alloc(0)),
    ]);
  }
}

function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value >>> 0);
  return bytes;
}

function chunk(kind, data) {
  const body = Buffer.concat([Buffer.from(kind), data]);
  let crc = -1;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return Buffer.concat([word(data.length), body, word(~crc)]);
}
