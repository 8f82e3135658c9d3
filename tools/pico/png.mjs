// Writes a picture of the panel.
import { deflateSync } from 'node:zlib';
import { HEIGHT, WIDTH } from './oled.mjs';

export function png(oled, scale = 4) {
  const [width, height] = [WIDTH * scale, HEIGHT * scale];
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (oled.lit(Math.floor(x / scale), Math.floor(y / scale))) rows[y * (width + 1) + 1 + x] = 255;
    }
  }
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([8, 0, 0, 0, 0])])),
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
