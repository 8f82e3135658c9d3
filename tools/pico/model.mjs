// Which board a firmware was built for. Every Pico firmware carries a table of "binary info" that says.
import { XIP } from './thumb.mjs';

const MARKER = Buffer.from('f2eb8871', 'hex'); // near the start; the table's bounds follow it
const [NAMED_STRING, BLOCK_DEVICE] = [6, 7];
const NVM_SIZE = 4096;

// Where nvm and the drive begin in this flash, and whether there is a radio. Blank flash is a Pico's.
export function modelOf(image) {
  const flash = Buffer.from(image.buffer, image.byteOffset, image.length);
  const follow = (at) => flash.readUInt32LE(at) - XIP;
  const header = flash.subarray(0, 1024).indexOf(MARKER);
  const [first, end] = header < 0 ? [0, 0] : [follow(header + 4), follow(header + 8)];
  let [drive, radio] = [0x100000, false];
  for (let at = first; at < end; at += 4) {
    const entry = follow(at);
    const kind = flash.readUInt16LE(entry);
    if (kind === BLOCK_DEVICE) drive = flash.readUInt32LE(entry + 8);
    if (kind === NAMED_STRING) {
      const text = follow(entry + 8);
      radio ||= flash.toString('latin1', text, flash.indexOf(0, text)) === 'BOARD=raspberry_pi_pico_w';
    }
  }
  return { nvm: drive - NVM_SIZE, drive, radio };
}
