import { LifeError } from '../util/errors.ts';
import { checkLimit, LIMITS } from '../util/limits.ts';
import { isFiniteBoard } from '../pattern/board.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { backgroundState, type Rule } from '../rules/rule.ts';
import { Universe, type UniverseOptions } from '../engines/universe.ts';
import { paced, reporting } from '../util/task.ts';
import { type Look, peakDensity, type Subject, subjectOf } from './drawing.ts';
import { type Film, type FilmOptions, rehearse } from './film.ts';
import type { ImageFormat } from './format.ts';
import { writeGif } from './gif.ts';
import { inksOf, type Theme } from './inks.ts';
import { boxToShow, layOut, type Layout, type LayoutOptions, type Room } from './layout.ts';
import { writePng } from './png.ts';
import { writeSvg } from './svg.ts';

export type { ImageFormat };

/** `frames`, `step`, `intervalMs` and `universeOptions` matter only to a GIF. */
export interface ImageOptions extends LayoutOptions, FilmOptions {
  readonly theme?: Theme | undefined;
  readonly intervalMs?: number | undefined;
  readonly universeOptions?: UniverseOptions | undefined;
}

const ROOM: Readonly<Record<ImageFormat, Room>> = {
  png: { comfortableSide: 4096, side: LIMITS.stillSide },
  svg: { comfortableSide: 1600, side: LIMITS.stillSide },
  gif: { comfortableSide: 1600, side: LIMITS.gifSide },
};

const DEFAULT_INTERVAL_MS = 100;
/** Browsers play anything faster at a tenth of a second a frame. */
const SHORTEST_INTERVAL_MS = 20;
/** The part of a GIF's progress that its rehearsal stands for. */
const REHEARSAL_SHARE = 0.25;

/**
 * Draws a pattern, and returns the file. It yields its progress, from 0 to 1, every few milliseconds, so that a
 * caller can stay responsive or give up.
 */
export function renderImage(
  pattern: Pattern,
  format: ImageFormat,
  options: ImageOptions = {},
): Generator<number, Uint8Array> {
  return paced(format === 'gif' ? renderAnimation(pattern, options) : renderStill(pattern, format, options));
}

function* renderStill(
  pattern: Pattern,
  format: 'png' | 'svg',
  options: ImageOptions,
): Generator<number, Uint8Array> {
  const { board, cells, rule, generation, name } = pattern;
  const layout = layOut(boxToShow(board, cells.box), ROOM[format], options);
  if (!isFiniteBoard(board) && backgroundState(rule, generation) !== 0) warnOfBackground(pattern, options);
  const subject = subjectOf(cells);
  const look = yield* reporting(lookOf([subject], rule, layout, options), () => 0);
  return yield* format === 'png' ? writePng(subject, look) : writeSvg(subject, look, name);
}

/** The frame must hold cells that are yet to be born, so the pattern runs twice. */
function* renderAnimation(pattern: Pattern, options: ImageOptions): Generator<number, Uint8Array> {
  const intervalMs = intervalOf(options);
  const { film, look } = yield* reporting(
    planAnimation(pattern, options),
    (share) => share * REHEARSAL_SHARE,
  );
  return yield* reporting(
    writeGif(new Universe(pattern, options.universeOptions), look, film, intervalMs),
    (share) => REHEARSAL_SHARE + share * (1 - REHEARSAL_SHARE),
  );
}

function* planAnimation(
  pattern: Pattern,
  options: ImageOptions,
): Generator<number, { film: Film; look: Look }> {
  const { board, cells, rule, generation } = pattern;
  // What is too large in its first frame is refused before the rehearsal.
  layOut(boxToShow(board, cells.box), ROOM.gif, { cellSize: options.cellSize });
  const universe = new Universe(pattern, options.universeOptions);
  const film = yield* rehearse(pattern, universe, options);
  const layout = layOut(boxToShow(board, film.box), ROOM.gif, options);
  if (
    !isFiniteBoard(board) &&
    [generation, generation + film.step].some((shown) => backgroundState(rule, shown) !== 0)
  ) {
    warnOfBackground(pattern, options);
  }
  return {
    film,
    look: yield* reporting(lookOf([subjectOf(cells), universe], rule, layout, options), () => 1),
  };
}

/** The shades are chosen to suit all of `subjects`. */
function* lookOf(
  subjects: Subject[],
  rule: Rule,
  layout: Layout,
  { theme = 'light' }: ImageOptions,
): Generator<void, Look> {
  let solidDensity = 0;
  for (const subject of subjects)
    solidDensity = Math.max(solidDensity, yield* peakDensity(subject, layout.viewport));
  return { ...layout, ...inksOf(rule, theme, layout.viewport.zoom > 0), solidDensity };
}

function intervalOf({ intervalMs = DEFAULT_INTERVAL_MS, onWarning }: ImageOptions): number {
  if (!(intervalMs >= 0)) throw new LifeError(`frames cannot be ${intervalMs} milliseconds apart`);
  checkLimit('the interval', intervalMs, LIMITS.gifInterval);
  if (intervalMs >= SHORTEST_INTERVAL_MS) return intervalMs;
  onWarning?.(`frames are ${SHORTEST_INTERVAL_MS} ms apart, since browsers play no GIF faster`);
  return SHORTEST_INTERVAL_MS;
}

function warnOfBackground({ rule }: Pattern, { onWarning }: ImageOptions): void {
  onWarning?.(
    `under ${rule.text} the background comes on, so the picture shows the cells that differ from it`,
  );
}
