// The soups of a search. What a seed's soups are never changes, since people pass them round by name.
import { LifeError } from '../util/errors.ts';
import { LIMITS } from '../util/limits.ts';
import { seededRandom } from '../util/random.ts';
import { drawApgsearchSoup } from './apgsearch-soup.ts';
import { CellsBuilder } from './builder.ts';
import type { Cells } from './cells.ts';
import { type AddWord, drawSoup } from './soup.ts';

/** With none of these, a soup is 16×16 and half full. A symmetry means apgsearch's soups, and excludes the others. */
export interface SoupShape {
  readonly symmetry?: string;
  /** Such as `32x20`. */
  readonly size?: string;
  readonly density?: number;
}

const [USUAL_SIDE, USUAL_SIZE, USUAL_DENSITY] = [16, '16x16', 0.5];
/** A density is rounded to so many parts, so that its percentage is short and exact. */
const DENSITY_PARTS = 1e6;

/** `32` stands for `32x32`. */
export function parseSoupSize(text: string | number): string {
  const [, width, height = width] = /^(\d{1,9})(?:[x×](\d{1,9}))?$/i.exec(String(text)) ?? [];
  const sides = [width, height].map(Number);
  if (sides.every((side) => side >= 1 && side <= LIMITS.soupSide.most)) return sides.join('x');
  throw new LifeError(`a soup's size is such as 32 or 32x20, with sides from 1 to ${LIMITS.soupSide.most}`);
}

/** `40%`, `40` and `0.4` are alike. */
export function parseDensity(text: string): number {
  const [, digits, percent] = /^(\d+\.?\d*|\.\d+) ?(%?)$/.exec(text) ?? [];
  return Number(digits) / (percent || Number(digits) > 1 ? 100 : 1);
}

export function checkDensity(density: number): number {
  if (typeof density === 'number' && density > 0 && density <= 1)
    return Math.max(1, Math.round(density * DENSITY_PARTS)) / DENSITY_PARTS;
  throw new LifeError("a soup's density is above 0% and at most 100%");
}

export function printDensity(density: number): string {
  return `${Math.round(density * DENSITY_PARTS) / (DENSITY_PARTS / 100)}%`;
}

/** Checked, and in the one form that each shape has. */
export function randomShape(size: string | number = USUAL_SIZE, density = USUAL_DENSITY): SoupShape {
  const shape = { size: parseSoupSize(size), density: checkDensity(density) };
  return shape.size === USUAL_SIZE && shape.density === USUAL_DENSITY ? {} : shape;
}

/** Gives its words in reading order. */
export function drawSearchSoup(shape: SoupShape, seed: string, index: number, addWord: AddWord): void {
  if (shape.symmetry) return drawApgsearchSoup(shape.symmetry, `${seed}${index}`, addWord);
  const random = seededRandom(`${seed}:${index}`);
  if (shape.size) {
    const [width, height] = shape.size.split('x').map(Number);
    return drawSoup(width, height, random, shape.density ?? USUAL_DENSITY, addWord);
  }
  for (let y = 0; y < USUAL_SIDE; y++) addWord(0, y, random() >>> (32 - USUAL_SIDE));
}

export function cellsDrawnBy(draw: (addWord: AddWord) => void): Cells {
  const builder = new CellsBuilder();
  draw((x, y, word) => builder.addWord(x, y, word));
  return builder.build();
}

/** The soup with this index among those of a seed. */
export function soupOf(seed: string, index: number, shape: SoupShape = {}): Cells {
  return cellsDrawnBy((addWord) => drawSearchSoup(shape, seed, index, addWord));
}
