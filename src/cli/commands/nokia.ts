import { LiveDevice } from '../../nokia/live.ts';
import { DISPLAY_HEIGHT, DISPLAY_WIDTH } from '../../nokia/pcd8544.ts';
import type { Settings } from '../../nokia/settings.ts';
import { watchInTerminal } from '../../terminal/nokia/screen.ts';
import { nodeClock } from '../../terminal/tty/clock.ts';
import { type ChipOptions, chipSettings } from './chip-settings.ts';
import { EXIT } from '../process/exit.ts';
import { hasScreen } from '../process/has-screen.ts';

export async function nokia(file: string | undefined, options: ChipOptions): Promise<number> {
  const settings = await chipSettings(file, options);
  if (hasScreen()) return watchInTerminal(settings);
  printFrames(settings);
  return EXIT.done;
}

/** Goes on until the reader leaves. The chip waits for a slow reader. */
function printFrames(settings: Settings): void {
  const live = new LiveDevice(settings, String(Math.random()), nodeClock, () => {
    const rows = Array.from({ length: DISPLAY_HEIGHT }, (_, y) =>
      Array.from(live.pixels.subarray(y * DISPLAY_WIDTH, (y + 1) * DISPLAY_WIDTH), (pixel) => ' #'[pixel])
        .join('')
        .trimEnd(),
    );
    if (!process.stdout.write(`frame ${live.frameCount - 1}\n${rows.join('\n')}\n`)) live.pause();
  });
  process.stdout.on('drain', () => live.resume());
}
