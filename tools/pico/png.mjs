// Pictures of the panel.
import { deflateSync } from 'node:zlib';

const [GREY, RGB] = [0, 2]; // PNG's kinds of colour

// A line for each row, with `.` for black and `#` for anything else.
export function sketch(panel) {
  const [pixels, size] = [panel.pixels(), panel.colour ? 3 : 1];
  const mark = (at) => (pixels.subarray(at * size, (at + 1) * size).some(Boolean) ? '#' : '.');
  const row = (y) => Array.from({ length: panel.width }, (_, x) => mark(y * panel.width + x)).join('');
  return Array.from({ length: panel.height }, (_, y) => row(y) + '\n').join('');
}

export function png(panel) {
  const [scale, size, gain] = panel.colour ? [1, 3, 1] : [4, 1, 255];
  const [width, height, pixels] = [panel.width * scale, panel.height * scale, panel.pixels()];
  const rows = Buffer.alloc((width * size + 1) * height);
  for (let y = 0; y < height; y++) {
    const [from, to] = [Math.floor(y / scale) * panel.width * size, y * (width * size + 1) + 1];
    for (let i = 0; i < width * size; i++) rows[to + i] = gain * pixels[from + Math.floor(i / scale)];
  }
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([8, panel.colour ? RGB : GREY, 0, 0, 0])])),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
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
