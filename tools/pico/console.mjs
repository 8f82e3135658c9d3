// Turns what the board sends on its serial port into plain text, without the terminal's escapes.
import { StringDecoder } from 'node:string_decoder';

const ESCAPES = /\x1b\][^\x1b]*\x1b\\|\x1b\[[0-9;]*[A-Za-z]|\r/g;
const UNFINISHED_ESCAPE = /\x1b(\][^\x1b\n]*\x1b?|\[[0-9;]*)?$/;

export function readConsole(board, onText) {
  let port, decoder, held;
  board.onSerial = (bytes) => {
    // Half a character or escape from before a reset must not swallow what follows it.
    if (port !== board.cdc) [port, decoder, held] = [board.cdc, new StringDecoder('utf8'), ''];
    const text = (held + decoder.write(bytes)).replace(ESCAPES, '');
    const ready = text.replace(UNFINISHED_ESCAPE, '');
    held = text.slice(ready.length);
    onText(ready);
  };
}
