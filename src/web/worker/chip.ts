import type { Editor } from '../../core/editor/editor.ts';
import type { Edges } from '../../core/pattern/board.ts';
import type { Point } from '../../core/cells/geometry.ts';
import { placeOnChip } from '../../nokia/board.ts';
import { programmeOf } from '../../nokia/settings.ts';

export interface ChipPattern {
  readonly cells: Point[];
  readonly rule: string;
  readonly edges: Edges | undefined;
}

/** The pattern as the Nokia 5110's firmware would hold it. Throws why, if the chip cannot run it. */
export function chipPatternOf(editor: Editor): ChipPattern {
  const pattern = editor.snapshot();
  programmeOf(pattern);
  return { cells: [...placeOnChip(pattern)], rule: pattern.rule.text, edges: pattern.board?.edges };
}
