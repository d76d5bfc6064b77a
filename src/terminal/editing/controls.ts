import type { Controls } from '../../core/editor/commands/commands.ts';
import type { Overlay } from '../dialogs/overlay.ts';
import type { TerminalView } from '../drawing/view.ts';
import type { TerminalCursor } from './cursor.ts';
import type { Mouse } from './mouse.ts';
import type { Saver, Store } from './saver.ts';

/** What the keys work on. */
export interface TerminalControls extends Controls {
  readonly view: TerminalView;
  readonly cursor: TerminalCursor;
  readonly mouse: Mouse;
  readonly overlay: Overlay;
  readonly saver: Saver;
  readonly store: Store;
  readonly hasEnded: boolean;
  /** Runs an action after the inputs that have come, shows any refusal, and then draws. */
  interject(action: () => Promise<unknown>): void;
  quit(): Promise<void>;
}
