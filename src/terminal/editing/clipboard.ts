import type { SystemClipboard } from '../../core/editor/commands/commands.ts';
import { LifeError } from '../../core/util/errors.ts';
import { counted, shortCount } from '../../core/util/text.ts';
import type { TerminalControls } from './controls.ts';

/** `share` offers text to other programs. */
export function terminalClipboard(
  controls: TerminalControls,
  share: (text: string) => void,
): SystemClipboard {
  return {
    // Terminals drop longer texts, and some hang on them.
    mostCells: 50_000n,
    async write(copying) {
      const { population, rle } = await copying;
      if (rle) share(rle);
      const cells = counted(population, 'cell', shortCount);
      controls.overlay.tell(`copied ${cells}; p pastes${rle ? '' : ', in this editor only'}`);
    },
    async showPasted(pasted) {
      if (!pasted)
        throw new LifeError("nothing is copied here; for RLE from elsewhere, use the terminal's paste");
      const { warnings, otherRule } = pasted;
      await controls.session.tools.moveTo(controls.cursor.show());
      controls.overlay.warn(
        ...warnings,
        ...(otherRule ? [`this pattern is for ${otherRule}; r changes the rule`] : []),
      );
    },
  };
}
