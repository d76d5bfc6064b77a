import { centredBox } from '../../cells/geometry.ts';
import { movedTo } from '../../cells/orientation.ts';
import { decodePicture } from '../../images/decode.ts';
import { resized } from '../../images/resize.ts';
import { checkPicture, type RgbaPicture, scaledSize, type Size } from '../../images/trace.ts';
import { cellsOfText } from '../../lettering/lettering.ts';
import type { Board } from '../../pattern/board.ts';
import { createPattern, type Pattern } from '../../pattern/pattern.ts';
import type { Rule } from '../../rules/rule.ts';
import { ASYNC_OPTIONS, type AsyncOptions, inBackground } from '../../util/background.ts';
import { LifeError } from '../../util/errors.ts';
import { LIMITS } from '../../util/limits.ts';
import { warnOfUnknownOptions } from '../../util/options.ts';
import { drawStill } from './draw.ts';
import {
  roomOn,
  type Shading,
  shadingOfCells,
  shadingOfPicture,
  TEXT_SCALE,
  widthWithin,
} from './shading.ts';

/** Progress runs from 0 to 1. */
export interface StillLifeOptions extends AsyncOptions<number> {
  /** The most cells across and down. It is as large as these and the board allow, in its own shape. */
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  /** Life by default. Text may end in a board, as in `B3/S23:T42,24`. */
  readonly rule?: Rule | string | undefined;
  readonly board?: Board | null | undefined;
  /** Makes a picture's light parts dense. */
  readonly invert?: boolean | undefined;
  /** Another seed gives other cells for the same picture. */
  readonly seed?: string | number | undefined;
  readonly onWarning?: ((message: string) => void) | undefined;
}

const OPTIONS = ['width', 'height', 'rule', 'board', 'invert', 'seed', 'onWarning', ...ASYNC_OPTIONS];
/** Of a picture's longer side, where no size is given. */
const USUAL_SIDE = 160;

/** A still life that looks like some text, the bytes of a PNG or a JPEG, or pixels such as an `ImageData`. Dark is dense. */
export async function stillLife(
  source: string | Uint8Array | RgbaPicture,
  options: StillLifeOptions = {},
): Promise<Pattern> {
  warnOfUnknownOptions('stillLife', options, OPTIONS);
  const { rule, board } = createPattern({
    ...(options.rule && { rule: options.rule }),
    board: options.board ?? null,
  });
  const [width, height] = (['width', 'height'] as const).map((side) => {
    const asked = options[side];
    if (asked !== undefined && !(Number.isInteger(asked) && asked > 0))
      throw new LifeError(`a ${side} is a positive whole number, not ${asked}`);
    return Math.min(asked ?? Infinity, roomOn(board)[side]);
  });
  const isSized = (options.width ?? options.height) !== undefined;
  const shading =
    typeof source === 'string'
      ? shadeText(source, { width, height }, isSized, options)
      : shadePicture(
          source instanceof Uint8Array ? decodePicture(source) : source,
          { width, height },
          isSized,
          options,
        );
  const cells = await inBackground(drawStill(shading, { rule, board }, String(options.seed ?? '')), options);
  const frame = { x: 0n, y: 0n, width: BigInt(shading.width), height: BigInt(shading.height) };
  const { x, y } = board ? centredBox(frame.width, frame.height) : frame;
  return createPattern({ cells: movedTo({ cells, frame }, x, y).cells, rule, board });
}

function shadePicture(
  picture: RgbaPicture,
  room: Size,
  isSized: boolean,
  { invert }: StillLifeOptions,
): Shading {
  checkPicture(picture);
  if (picture.data.length === 0) throw new LifeError('the picture has no pixels');
  const width = Math.min(
    widthWithin(picture, room),
    isSized ? Infinity : scaledSize(picture, USUAL_SIDE).width,
  );
  return shadingOfPicture(resized(picture, width), invert);
}

/** A dot of the font is a whole number of cells, so that all strokes are alike. */
function shadeText(
  text: string,
  room: Size,
  isSized: boolean,
  { invert, onWarning }: StillLifeOptions,
): Shading {
  if (invert) onWarning?.('only a picture can be inverted');
  const { box } = cellsOfText(text);
  if (!box) throw new LifeError('the text has nothing to draw');
  const fitting = Math.floor(Math.min(room.width / Number(box.width), room.height / Number(box.height)));
  const scale = Math.min(fitting, isSized ? LIMITS.letterScale.most : TEXT_SCALE.usual);
  const { least } = TEXT_SCALE;
  const needed = `it needs ${Number(box.width) * least}x${Number(box.height) * least} cells to be readable`;
  if (scale < least - 1) throw new LifeError(`the text does not fit: ${needed}`);
  if (scale < least) onWarning?.(`the text is small: ${needed}`);
  return shadingOfCells(cellsOfText(text, scale));
}
