// Joins the serial console to stdin and stdout, never running ahead of the wall clock.
import { setTimeout as sleep } from 'node:timers/promises';

const QUIT_KEY = 0x1d; // Ctrl-]

export async function bridge(board) {
  let end = Infinity;
  board.onSerial = (bytes) => {
    process.stdout.write(bytes);
    if (end < Infinity && end > 0) end = board.seconds + 2;
  };
  if (process.stdin.isTTY) process.stdin.setRawMode(true);
  process.stdin.on('data', (bytes) => {
    if (process.stdin.isTTY && bytes.includes(QUIT_KEY)) end = 0;
    else for (const byte of bytes) board.typed.push(byte);
  });
  process.stdin.on('end', () => (end = board.seconds + 2));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (end = 0));
  if (!board.powered) board.powerOn();
  while (board.seconds < end && board.powered) {
    const due = performance.now() + 10;
    for (let i = 0; i < 10; i++) board.step();
    await sleep(Math.max(0, due - performance.now()));
  }
  process.stdin.destroy();
}
