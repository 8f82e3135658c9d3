// Which board a firmware was built for. Every Pico firmware carries a table of "binary info" that says.
import { XIP } from './thumb.mjs';

const MARKER = Buffer.from('f2eb8871', 'hex'); // near the start; the table's bounds follow it
const BLOCK_DEVICE = 7;
const NVM_SIZE = 4096;

// Where nvm and the drive begin in this flash. Blank flash is a Pico's.
export function modelOf(image) {
  const flash = Buffer.from(image.buffer, image.byteOffset, image.length);
  const follow = (at) => flash.readUInt32LE(at) - XIP;
  const header = flash.subarray(0, 1024).indexOf(MARKER);
  const [first, end] = header < 0 ? [0, 0] : [follow(header + 4), follow(header + 8)];
  let drive = 0x100000;
  for (let at = first; at < end; at += 4) {
    const entry = follow(at);
    if (flash.readUInt16LE(entry) === BLOCK_DEVICE) drive = flash.readUInt32LE(entry + 8);
  }
  return { nvm: drive - NVM_SIZE, drive };
}
