#!/usr/bin/env node
// Runs a folder as the CIRCUITPY drive of an emulated Pico. See docs/emulator.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { bridge } from './bridge.mjs';
import { readCommandLine } from './options.mjs';
import { report, runScript } from './script.mjs';
import { makeBoard } from './setup.mjs';

async function main() {
  const options = readCommandLine();
  const { commands } = options;
  if (options.script) commands.unshift(...readFileSync(options.script, 'utf8').split('\n'));
  if (!commands.length && !options.console) commands.push('until Code done running\\.\\n');

  const board = makeBoard(options);
  try {
    runScript(board, commands);
    if (options.console) await bridge(board);
  } finally {
    if (options.nvm) writeFileSync(options.nvm, board.nvm);
    if (options.flash) writeFileSync(options.flash, board.flash);
    report(board);
  }
}

main().catch((error) => {
  console.error(`[pico] ${error.message}`);
  process.exitCode = 1;
});
