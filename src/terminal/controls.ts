import type { Editor } from '../core/editor/editor.ts';
import type { Box } from '../core/cells/geometry.ts';
import type { Clipboard } from './clipboard.ts';
import type { Cursor } from './cursor.ts';
import type { Voice } from './dialogs/dialog.ts';
import type { View } from './drawing/view.ts';
import type { Work } from './work.ts';

/** What the keys work on. */
export interface Controls {
  readonly voice: Voice;
  readonly editor: Editor;
  readonly view: View;
  readonly cursor: Cursor;
  readonly clipboard: Clipboard;
  readonly work: Work;
  /** The box of the live cells, as last shown. */
  readonly live: Box | null;
  quit(): void;
}
