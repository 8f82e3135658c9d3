#!/usr/bin/env node
// Runs a folder as the CIRCUITPY drive of an emulated Pico. See docs/emulator.md.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Board } from './board.mjs';
import { bridge } from './bridge.mjs';
import { driveImage } from './drive.mjs';
import { FLASH_SIZE, flashFromUf2 } from './flash.mjs';
import { modelOf } from './model.mjs';
import { readCommandLine } from './options.mjs';
import { report, runScript } from './script.mjs';

function firstFlash({ flash: kept, firmware, folder, nvm }) {
  const flash = kept && existsSync(kept) ? readFileSync(kept) : flashFromUf2(readFileSync(firmware));
  const model = modelOf(flash);
  if (folder !== '-') flash.set(driveImage(folder, FLASH_SIZE - model.drive), model.drive);
  if (nvm && existsSync(nvm)) readFileSync(nvm).copy(flash, model.nvm, 0, model.drive - model.nvm);
  return flash;
}

async function main() {
  const options = readCommandLine();
  const { commands } = options;
  if (options.script) commands.unshift(...readFileSync(options.script, 'utf8').split('\n'));
  if (!commands.length && !options.console) commands.push('until Code done running\\.\\n');

  const board = new Board(firstFlash(options), readFileSync(options.bootrom), options);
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
