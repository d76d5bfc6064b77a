// Stamps made from text and pictures. It is loaded only when asked for.
import { COMMANDS } from '../../core/editor/commands/commands.ts';
import { writePattern } from '../../core/formats/write.ts';
import { decodePicture } from '../../core/images/decode.ts';
import { patternFromPicture } from '../../core/images/from-picture.ts';
import { patternFromText } from '../../core/lettering/from-text.ts';
import { createPattern, type Pattern } from '../../core/pattern/pattern.ts';
import { roomOn, widthWithin } from '../../core/solve/still/shading.ts';
import { stillLife } from '../../core/solve/still/still-life.ts';
import { atPlace } from '../../core/util/errors.ts';
import { Question } from '../dialogs/dialog.ts';
import { Prompt } from '../dialogs/prompt.ts';
import { Waiting } from '../dialogs/waiting.ts';
import type { TerminalControls } from './controls.ts';

/** Of a picture, in cells. A usual terminal shows about so many in braille. */
const LARGEST = { width: 150, height: 84 };

export function askForText(controls: TerminalControls): void {
  const accept = (text: string): void => offer(controls, text, patternFromText(text));
  controls.overlay.open(new Prompt({ question: 'Text:', hint: 'to stamp', accept }));
}

export function askForPicture(controls: TerminalControls): void {
  const accept = async (fileName: string): Promise<void> => {
    const picture = atPlace({ fileName }, () => decodePicture(controls.store.read(fileName)));
    const room = roomOn((await controls.session.status()).board);
    const width = Math.min(widthWithin(picture, room), widthWithin(picture, LARGEST));
    offer(controls, picture, patternFromPicture(picture, { width: Math.min(width, picture.width) }), width);
  };
  controls.overlay.open(new Prompt({ question: 'Picture:', hint: 'a PNG or JPEG file, to stamp', accept }));
}

function offer(
  controls: TerminalControls,
  source: Parameters<typeof stillLife>[0],
  plain: Pattern,
  width?: number,
): void {
  const { session, overlay } = controls;
  const stamp = async ({ cells }: Pattern): Promise<void> => {
    const text = writePattern(createPattern({ cells, rule: await session.rule() }), 'rle');
    await COMMANDS.paste(controls, { text, deselects: true });
  };
  const makeLast = async (): Promise<void> => {
    const [rule, { board }] = [await session.rule(), await session.status()];
    Waiting.start(
      controls,
      ({ signal, onProgress }) =>
        stillLife(source, {
          rule,
          board,
          width,
          signal,
          onWarning: (message) => controls.warn(message),
          onProgress: (share) => onProgress?.(`drawing: ${Math.floor(share * 100)}%`),
        }),
      stamp,
    );
  };
  overlay.open(
    new Question('Make it last?', ['y', 'as a still life', makeLast], ['n', 'as it is', () => stamp(plain)]),
  );
}
