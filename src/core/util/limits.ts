import { LifeError, type Place } from './errors.ts';
import { groupDigits } from './text.ts';

/** The most of something that is taken. More is refused. */
export interface Limit {
  readonly most: number;
  /** Follows the number in a refusal. */
  readonly unit: string;
}

/** Every limit on what people bring or ask for. docs/limits.md lists them, and a test holds it to this table. */
export const LIMITS = {
  // Reading files
  fileSize: { most: 2 ** 31, unit: 'bytes in a file' },
  unpackedSize: { most: 2 ** 29, unit: 'bytes unpacked from gzip' },
  zipSize: { most: 2 ** 29, unit: 'bytes in a zip, or unpacked from one' },
  lines: { most: 100_000_000, unit: 'lines' },
  lineLength: { most: 2 ** 24, unit: 'characters in a line' },
  commentLines: { most: 1_000_000, unit: 'lines of comments' },
  commentSize: { most: 2 ** 25, unit: 'characters of comments' },
  digits: { most: 5000, unit: 'digits in a number' },
  ruleLength: { most: 10_000, unit: 'characters in a rule' },
  span: { most: 10 ** 15, unit: 'cells in a run, row or column' },
  postLength: { most: 2 ** 26, unit: 'characters in a post' },
  nodes: { most: 16_000_000, unit: 'macrocell nodes' },

  // Patterns
  /** Keeps recursion over a tree well within the call stack. */
  patternSide: { most: 2 ** 1000, unit: 'cells a side' },
  /** Golly's limit, so that every board can be written for it. */
  boardSide: { most: 2_000_000_000, unit: 'cells a side' },
  /** A full 65,536² board. Memory goes by planes, so a leaf counts once for each. */
  leaves: { most: 2 ** 22, unit: 'occupied 32x32 squares' },
  /** The leaves of a full 65,536² board, and their branches. A lone leaf needs a branch at every level. */
  treeNodes: { most: 6_000_000, unit: "nodes in a pattern's tree" },
  regions: { most: 4096, unit: 'groups of cells that lie 2^51 apart' },
  states: { most: 256, unit: 'states' },

  // Rules
  range: { most: 500, unit: 'cells of range' },
  triangularRange: { most: 250, unit: 'cells of range on triangles' },
  gaussianRange: { most: 50, unit: 'cells of range with Gaussian weights' },
  ruleFileSize: { most: 2 ** 24, unit: 'characters in a rule file' },
  ruleNameLength: { most: 250, unit: 'characters in the name of a rule' },
  variableStates: { most: 10_000_000, unit: "states in a table's variables" },
  transitions: { most: 1_000_000, unit: 'transitions, with symmetries and bound variables expanded' },
  /** A step follows one transition for one state of one cell. */
  compileSteps: { most: 100_000_000, unit: 'steps to compile a table' },
  treeEntries: { most: 2 ** 24, unit: "entries in a rule's tree" },

  // Writing files
  flatCells: { most: 500_000_000, unit: 'live cells' },
  listedCells: { most: 50_000_000, unit: 'listed cells' },
  flatArea: { most: 2 ** 30, unit: 'cells, live or dead' },
  stringLength: { most: 500_000_000, unit: 'characters in a string' },
  /** Below what any browser takes in an address. */
  linkLength: { most: 64_000, unit: 'characters' },

  // Running
  /** Light crosses the largest pattern in about this long. */
  generations: { most: 2 ** 990, unit: 'generations' },
  denseCells: { most: 2 ** 32, unit: 'cells in the dense engine' },
  denseSide: { most: 2 ** 24, unit: 'cells a side in the dense engine' },
  sparseReach: { most: 1_000_000_000, unit: 'cells from where the pattern began' },
  /** Leaves room in the arena for the tiles that one step adds. */
  sparseMemory: { most: 1024, unit: 'MiB in the sparse engine' },
  browserMemory: { most: 1024, unit: 'MiB for the engine in a browser' },
  referenceCells: { most: 2 ** 22, unit: 'cells in the reference engine' },
  referenceReach: { most: 2 ** 50, unit: 'cells apart in the reference engine' },
  edgeCells: { most: 2 ** 21, unit: "cells on the board's edges" },
  boardFrameSide: { most: 65_536, unit: 'cells a side in a plain frame of a board' },
  /** Lower than a board's, since nobody chose this size: one escaped glider makes it grow for ever. */
  frameSide: { most: 4096, unit: 'cells a side in a plain frame' },

  // Pictures
  stillSide: { most: 16_384, unit: 'pixels a side' },
  svgRectangles: { most: 2_000_000, unit: 'rectangles in an SVG' },
  gifSide: { most: 4096, unit: 'pixels a side in a GIF' },
  gifFrames: { most: 10_000, unit: 'frames in a GIF' },
  gifBytes: { most: 2 ** 28, unit: 'bytes in a GIF' },
  gifInterval: { most: 655_350, unit: 'milliseconds between frames' },

  // Editing
  tracedPixels: { most: 2 ** 26, unit: 'pixels' },
  /** At scale 1. A letter's area grows with the square of the scale, so the limit shrinks with it. */
  letters: { most: 1_000_000, unit: 'characters of lettering' },
  letterScale: { most: 100, unit: 'cells to a dot of lettering' },
  soupCells: { most: 2 ** 26, unit: 'cells in a random fill' },
  /** They are moved one by one. */
  turnedHexagons: { most: 1_000_000, unit: 'hexagonal cells to turn' },
  /** Far more than a screen is wide. */
  shapeSide: { most: 8192, unit: 'cells along a line or a rectangle' },
  /** Every browser can make a canvas with two sides this long. */
  systemFontSide: { most: 4096, unit: 'cells a side in the system’s font' },
  pasteLength: { most: 2 ** 26, unit: 'characters pasted into a terminal' },

  // Analysis
  censusCells: { most: 2 ** 24, unit: 'cells in a census' },
  censusSide: { most: 2 ** 24, unit: 'cells across in a census' },
  needleSide: { most: 1000, unit: 'cells a side in what is looked for' },
  needleCells: { most: 200_000, unit: 'cells in the phases of what is looked for' },
  matches: { most: 4_000_000, unit: 'matches' },
  /** Each takes 200 to 330 clauses. */
  solvedCells: { most: 16_384, unit: 'cells for a solver' },
  generationsBack: { most: 64, unit: 'generations back' },
  /** It takes over a minute. */
  stillCells: { most: 2 ** 20, unit: 'cells in a still life' },
  viewerMemory: { most: 512, unit: 'MiB for the engine in a viewer' },
  viewerCopy: { most: 20_000_000, unit: 'live cells copied from a viewer' },
  /** Keeps every count below 2^53. */
  soups: { most: 1e12, unit: 'soups' },
  /** A soup runs without a pause, and one of this size takes under a second. */
  soupSide: { most: 512, unit: 'cells a side in a soup' },
  givenCells: { most: 2 ** 18, unit: 'cells in a pattern to search' },
  givenSide: { most: 2 ** 16, unit: 'cells a side in a pattern to search' },
  shards: { most: 1_000_000, unit: 'shards' },
} satisfies Record<string, Limit>;

/** Such as `10,000 frames in a GIF` or `2^990 generations`. */
export function describeLimit({ most, unit }: Limit): string {
  const exponent = Math.log2(most);
  return `${exponent >= 32 && Number.isInteger(exponent) ? `2^${exponent}` : groupDigits(most)} ${unit}`;
}

export function pastLimit(subject: string, limit: Limit, place?: Place): LifeError {
  return new LifeError(`${subject} is past the limit of ${describeLimit(limit)}`, place);
}

/** `advice` says what to do instead. */
export function checkLimit(subject: string, amount: bigint | number, limit: Limit, advice?: string): void {
  if (!(amount > limit.most)) return;
  const { reason } = pastLimit(subject, limit);
  throw new LifeError(advice ? `${reason}; ${advice}` : reason);
}
