// A soup of a search can stand wherever a pattern can:
//
//     soup:SEED:INDEX    soup:SEED:INDEX:32x20:40%    catagolue:SYMMETRY/ID    https://…/hashsoup/SYMMETRY/ID/RULE
import { drawApgsearchSoup, parseSoupSymmetry } from '../cells/apgsearch-soup.ts';
import type { Cells } from '../cells/cells.ts';
import {
  cellsDrawnBy,
  parseDensity,
  printDensity,
  randomShape,
  soupOf,
  type SoupShape,
} from '../cells/search-soups.ts';
import { LifeError } from '../util/errors.ts';

const OWN = /^soup:(.+):(\d{1,15})(?::(\d+x\d+):([\d.]+%))?$/;
const CATAGOLUE = /^catagolue:(.*)$/;
const ADDRESS = /^(?:https?:\/\/)?(?:[\w.-]+\.)?catagolue\.[\w.]+\/hashsoup\/([^\s?#]*)\S*$/;

export function soupName(seed: string, index: number, { symmetry, size, density }: SoupShape = {}): string {
  if (symmetry) return `catagolue:${symmetry}/${seed}${index}`;
  return `soup:${seed}:${index}${size && density ? `:${size}:${printDensity(density)}` : ''}`;
}

export function looksLikeSoupName(text: string): boolean {
  return [OWN, CATAGOLUE, ADDRESS].some((form) => form.test(text));
}

/** Only an address states a rule. */
export function readSoupName(text: string): { cells: Cells; name: string; rule?: string | undefined } {
  const [, seed, index, size, density] = OWN.exec(text) ?? [];
  if (seed) {
    const shape = size ? randomShape(size, parseDensity(density)) : {};
    return { cells: soupOf(seed, Number(index), shape), name: text };
  }
  const path = ADDRESS.exec(text)?.[1];
  const [given, id, rule] =
    path?.split('/').map(unescaped) ?? /^catagolue:([^/]*)\/(.*)/.exec(text)?.slice(1) ?? [];
  if (!id)
    throw new LifeError("a soup of Catagolue's is a symmetry and an id, such as catagolue:C1/k_abc123");
  const symmetry = parseSoupSymmetry(given);
  const cells = cellsDrawnBy((addWord) => drawApgsearchSoup(symmetry, id, addWord));
  return { cells, name: `catagolue:${symmetry}/${id}`, rule: rule || undefined };
}

function unescaped(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new LifeError('the address has a % that stands for no character');
  }
}
