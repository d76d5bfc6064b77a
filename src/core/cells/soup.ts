import { LifeError } from '../util/errors.ts';
import { checkLimit, LIMITS } from '../util/limits.ts';
import { seededRandom } from '../util/random.ts';
import { CellsBuilder } from './builder.ts';
import type { Cells } from './cells.ts';
import type { Box } from './geometry.ts';

/** Random cells, each alive with the chance `density`. A seed gives the same soup wherever the box lies. */
export function soupIn(box: Box, seed: string | number, density = 0.5): Cells {
  if (!(density >= 0 && density <= 1)) throw new LifeError('a density lies between 0% and 100%');
  checkLimit('the area', box.width * box.height, LIMITS.soupCells);
  const random = seededRandom(String(seed));
  const builder = new CellsBuilder(box);
  const [width, height, threshold] = [Number(box.width), Number(box.height), density * 2 ** 32];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 32) {
      let word = 0;
      for (let bit = 0; bit < 32 && x + bit < width; bit++) word |= Number(random() < threshold) << bit;
      builder.addWord(x, y, word);
    }
  }
  return builder.build();
}
