import { LifeError } from '../util/errors.ts';
import { checkLimit, LIMITS } from '../util/limits.ts';
import { type Random, seededRandom } from '../util/random.ts';
import { CellsBuilder } from './builder.ts';
import type { Cells } from './cells.ts';
import type { Box } from './geometry.ts';

/** Takes 32 cells of a row, with the one at x in bit 0. */
export type AddWord = (x: number, y: number, word: number) => void;

/** Random cells, each alive with the chance `density`. A seed gives the same soup wherever the box lies. */
export function soupIn(box: Box, seed: string | number, density = 0.5): Cells {
  if (!(density >= 0 && density <= 1)) throw new LifeError('a density lies between 0% and 100%');
  checkLimit('the area', box.width * box.height, LIMITS.soupCells);
  const builder = new CellsBuilder(box);
  const addWord: AddWord = (x, y, word) => builder.addWord(x, y, word);
  drawSoup(Number(box.width), Number(box.height), seededRandom(String(seed)), density, addWord);
  return builder.build();
}

export function drawSoup(
  width: number,
  height: number,
  random: Random,
  density: number,
  addWord: AddWord,
): void {
  const threshold = density * 2 ** 32;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 32) {
      let word = 0;
      for (let bit = 0; bit < 32 && x + bit < width; bit++) word |= Number(random() < threshold) << bit;
      addWord(x, y, word);
    }
  }
}
