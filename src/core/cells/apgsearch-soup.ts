// The soups of apgsearch and Catagolue. The SHA-256 of an id fills 256 cells, high bit first and row by row. A
// symmetry then adds their images about the top-left corner: about its cell (1), a side of it (2) or its corner (4).
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { LifeError } from '../util/errors.ts';
import { memoise } from '../util/memoise.ts';
import { quote } from '../util/text.ts';
import type { AddWord } from './soup.ts';

type Move = (x: number, y: number) => readonly [number, number];

interface Construction {
  readonly width?: number;
  /** Where a diagonal mirror would overwrite the bits below the diagonal, this takes them elsewhere. */
  readonly below?: Move | 'dropped';
  /** Each adds the image of all that there is so far. */
  readonly moves?: readonly Move[];
}

const transpose: Move = (x, y) => [y, x];
const [flipX1, flipX2] = [0, 1].map((gap): Move => (x, y) => [-x - gap, y]);
const [flipY1, flipY2] = [0, 1].map((gap): Move => (x, y) => [x, -y - gap]);
const [half1, half4] = [0, 1].map((gap): Move => (x, y) => [-x - gap, -y - gap]);
const [quarter1, quarter4] = [0, 1].map((gap): Move => (x, y) => [y, -x - gap]);

const CONSTRUCTIONS: Readonly<Record<string, Construction>> = {
  C1: {},
  C2_1: { moves: [half1] },
  C2_2: { moves: [(x, y) => [-x, -y - 1]] },
  C2_4: { moves: [half4] },
  C4_1: { moves: [half1, quarter1] },
  C4_4: { moves: [half4, quarter4] },
  'D2_+1': { moves: [flipY1] },
  'D2_+2': { moves: [flipY2] },
  D2_x: { below: 'dropped', moves: [transpose] },
  'D4_+1': { moves: [flipY1, flipX1] },
  'D4_+2': { moves: [flipY1, flipX2] },
  'D4_+4': { moves: [flipY2, flipX2] },
  D4_x1: { below: quarter1, moves: [transpose, half1] },
  D4_x4: { below: quarter4, moves: [transpose, half4] },
  D8_1: { below: 'dropped', moves: [transpose, half1, quarter1] },
  D8_4: { below: 'dropped', moves: [transpose, half4, quarter4] },
  '8x32': { width: 32 },
  '4x64': { width: 64 },
  '2x128': { width: 128 },
  '1x256': { width: 256 },
};

export const SOUP_SYMMETRIES = Object.keys(CONSTRUCTIONS);
const [SIDE, BITS] = [16, 256];

/** In any case. Catagolue files searches by graphics cards under G and H, but their soups are those of C and D. */
export function parseSoupSymmetry(text: string): string {
  const wanted = String(text).toLowerCase().replace(/^g/, 'c').replace(/^h/, 'd');
  const symmetry = SOUP_SYMMETRIES.find((name) => name.toLowerCase() === wanted);
  if (symmetry) return symmetry;
  throw new LifeError(`there is no symmetry ${quote(String(text))}; there are ${SOUP_SYMMETRIES.join(', ')}`);
}

/** For each bit of the hash, the cells that it fills, each as its index among the soup's rows laid end to end. */
const placesFor = memoise((symmetry: string): number[][] => {
  const { width = SIDE, below, moves = [] } = CONSTRUCTIONS[symmetry];
  const margin = moves.length > 0 ? SIDE : 0;
  return Array.from({ length: BITS }, (_, bit) => {
    const [x, y] = [bit % width, Math.floor(bit / width)];
    const cells: (readonly [number, number])[] = !below || x >= y ? [[x, y]] : [];
    if (typeof below === 'function' && x <= y) cells.push(below(x, y));
    for (const move of moves) cells.push(...cells.map((cell) => move(...cell)));
    return cells.map((cell) => (cell[1] + margin) * Math.max(32, width) + cell[0] + margin);
  });
});

/** Gives its words in reading order. The hash's first cell is at (0, 0), or (16, 16) if it has images. */
export function drawApgsearchSoup(symmetry: string, id: string, addWord: AddWord): void {
  const [hash, places, words] = [
    sha256(utf8ToBytes(id)),
    placesFor(symmetry),
    Array<number>(2 * SIDE).fill(0),
  ];
  for (let bit = 0; bit < BITS; bit++) {
    const value = (hash[bit >> 3] >> (7 - (bit & 7))) & 1;
    for (const place of places[bit]) words[place >> 5] |= value << place;
  }
  const wordsAcross = Math.ceil((CONSTRUCTIONS[symmetry].width ?? SIDE) / 32);
  for (let at = 0; at < words.length; at++)
    if (words[at] !== 0) addWord(32 * (at % wordsAcross), Math.floor(at / wordsAcross), words[at]);
}
