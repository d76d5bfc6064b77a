// How a pattern's author wants it shown, from LifeViewer's commands in its comments. A command that is not known
// here is passed over, and so is a value that is out of range.
import { type Box, ORIGIN, type Point } from '../cells/geometry.ts';
import { ScriptWords } from '../formats/viewer-script.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { printable } from '../util/text.ts';
import type { Speed } from './speed.ts';

export interface Label {
  /** Users' text. */
  readonly lines: readonly string[];
  /** Its middle is so many columns and rows from the script's `origin`. */
  readonly x: number;
  readonly y: number;
  /** Pixels a cell, at which its letters are `size` pixels high. */
  readonly zoom: number;
  readonly size: number;
  /** The first and the last generation in which it shows. */
  readonly during: readonly [number, number];
}

export interface Script {
  readonly starts: boolean;
  readonly speed: Speed | undefined;
  readonly loopAt: bigint | undefined;
  readonly stopAt: bigint | undefined;
  /** Pixels a cell. */
  readonly zoom: number | undefined;
  /** Where the camera looks, in cells from the middle of `box`. */
  readonly offset: { readonly x: number; readonly y: number } | undefined;
  readonly follows: boolean;
  readonly grid: boolean | undefined;
  readonly labels: readonly Label[];
  /** Of the cells that it was read with. */
  readonly box: Box | null;
  readonly origin: Point;
}

/** LifeViewer's own. */
const [USUAL_STEPS_A_SECOND, USUAL_LABEL_SIZE] = [60, 18];
const [MOST_LABELS, LONGEST_LABEL, FURTHEST] = [1000, 1000, 2 ** 31];
/** The word after one of these is no command, as in `COLOR GRID Red`. */
const TAKES_A_NAME = new Set(['COLOR', 'COLOUR', 'LINEAR', 'BEZIER', 'PASTEMODE']);
/** After one of these, the camera and the speed are those of a later moment. `T 0` is the start. */
const WAYPOINTS = new Set(['T', 'PAUSE', 'POI']);
const AT_THE_START = new Set(['GPS', 'STEP', 'ZOOM', 'X', 'Y', 'AUTOFIT', 'GRID']);

export function scriptOf({ comments, cells: { box }, board, generation }: Pattern): Script {
  const reader = new ScriptWords();
  const words = comments.flatMap((comment) => reader.wordsIn(comment));
  /** The word after each command. */
  const given = new Map<string, string>();
  const labels: Label[] = [];
  let [size, during, isLater] = [USUAL_LABEL_SIZE, [0, Infinity] as Label['during'], false];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] === 'Z' ? 'ZOOM' : words[at].toUpperCase();
    const numberAt = (ahead: number): number => numberOf(words[at + ahead]);
    if (TAKES_A_NAME.has(word)) at++;
    else if (WAYPOINTS.has(word)) isLater = word === 'T' ? numberAt(1) !== 0 : isLater || numberAt(1) !== 0;
    else if (word === 'LABELSIZE') size = within(numberAt(1), 4, 128) ?? size;
    else if (word === 'LABELT') during = numberAt(2) >= 0 ? [numberAt(1), numberAt(2)] : [0, Infinity];
    else if (word === 'LABEL' && labels.length < MOST_LABELS)
      labels.push(...labelOf(words.slice(at + 1, at + 6), size, during));
    else if (!(isLater && AT_THE_START.has(word))) given.set(word, words[at + 1] ?? '');
  }

  const isOn = (word: string): boolean | undefined =>
    given.has(word) ? given.get(word)?.toUpperCase() !== 'OFF' : undefined;
  const valueOf = (word: string, least: number, most = FURTHEST): number | undefined =>
    within(numberOf(given.get(word)), least, most);
  const [loopAt, stopAt] = ['LOOP', 'STOP']
    .map((word) => valueOf(word, 1, 2 ** 53))
    .map((count) => (count ? BigInt(Math.floor(count)) : undefined));
  const [rate, step, x, y] = [
    valueOf('GPS', 1e-6, 1000),
    valueOf('STEP', 1),
    valueOf('X', -FURTHEST),
    valueOf('Y', -FURTHEST),
  ];
  const starts = isOn('AUTOSTART') ?? false;
  const intervalMs = 1000 / Math.min(rate ?? Infinity, USUAL_STEPS_A_SECOND);
  // LifeViewer counts from the first cell of a file's rows, whatever position the file gives them.
  const isPlaced = !board && generation === 0n && box && (box.x < 0n || box.y < 0n);
  return {
    starts,
    speed: starts || rate || step ? { intervalMs, exponent: 0, multiple: Math.floor(step ?? 1) } : undefined,
    loopAt,
    stopAt,
    zoom: zoomOf(given.get('ZOOM')),
    offset: (x ?? y) === undefined ? undefined : { x: x ?? 0, y: y ?? 0 },
    follows: isOn('AUTOFIT') ?? false,
    grid: isOn('GRID'),
    labels,
    box,
    origin: isPlaced ? { x: box.x, y: box.y } : ORIGIN,
  };
}

/** From `X Y ZOOM "text"`, with perhaps `FIXED` before the text. */
function labelOf(words: readonly string[], size: number, during: Label['during']): Label[] {
  const [x, y] = words.map((word) => within(numberOf(word), -FURTHEST, FURTHEST));
  const [zoom, quoted] = [zoomOf(words.at(2)), words.at(words.at(3)?.toUpperCase() === 'FIXED' ? 4 : 3)];
  if (x === undefined || y === undefined || !zoom || !quoted?.startsWith('"')) return [];
  const text = quoted
    .slice(1, 1 + LONGEST_LABEL)
    .replace(/\\(.)|"$/g, (_, escaped = '') => (escaped === 'n' ? '\n' : String(escaped)));
  return [{ lines: text.split('\n').map(printable), x, y, zoom, size, during }];
}

/** A negative one is cells a pixel. */
function zoomOf(word: string | undefined): number | undefined {
  const zoom = numberOf(word);
  return within(zoom < 0 ? -1 / zoom : zoom, 1 / FURTHEST, 1024);
}

/** It may be a fraction, such as `-4/3`. */
function numberOf(word = ''): number {
  const [, above, below = '1'] = /^([+-]?[\d.]+)(?:\/([\d.]+))?$/.exec(word) ?? [];
  return Number(above) / Number(below);
}

function within(value: number, least: number, most: number): number | undefined {
  return value >= least && value <= most ? value : undefined;
}
