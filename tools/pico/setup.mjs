// Makes the board that the options describe, with its firmware, drive and nvm in the flash.
import { existsSync, readFileSync } from 'node:fs';
import { Board } from './board.mjs';
import { driveImage } from './drive.mjs';
import { FLASH_SIZE, flashFromUf2 } from './flash.mjs';
import { modelOf } from './model.mjs';

export function makeBoard(options) {
  const { flash: kept, firmware, folder, nvm } = options;
  const flash = kept && existsSync(kept) ? readFileSync(kept) : flashFromUf2(readFileSync(firmware));
  const model = modelOf(flash);
  if (folder !== '-') flash.set(driveImage(folder, FLASH_SIZE - model.drive), model.drive);
  if (nvm && existsSync(nvm)) readFileSync(nvm).copy(flash, model.nvm, 0, model.drive - model.nvm);
  return new Board(flash, readFileSync(options.bootrom), options);
}
