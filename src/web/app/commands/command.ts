import type { LucideIcon } from 'lucide-preact';
import type { EditorState } from '../../../core/editor/state.ts';
import type { App } from '../model/app.ts';
import type { DialogRequest } from '../model/panels.ts';

/** A command as the page offers it. */
export interface PageCommand {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** Chords, of which menus show the first. */
  readonly keys?: readonly string[];
  /** Whether a key that stays down runs it again and again. */
  readonly repeats?: boolean;
  /** It lags a frame behind the worker, so keys do not ask: `run` must be harmless while it is disabled. */
  readonly isEnabled?: (app: App) => boolean | undefined;
  /** For a switch, or one of several choices. */
  readonly isOn?: (app: App) => boolean | undefined;
  /** A promise that it returns may reject with what to tell the user. */
  readonly run: (app: App, key?: { readonly chord: string }) => unknown;
  /** Called when the chord that ran it is let go. */
  readonly release?: (app: App) => unknown;
}

/** A menu, or a part of the list of shortcuts. */
export interface Group {
  readonly title: string;
  readonly sections: readonly (readonly PageCommand[])[];
}

export type Behaviour = Omit<PageCommand, 'label' | 'icon'>;

export function dialog(name: Exclude<DialogRequest['name'], 'solve'>, key?: string): Behaviour {
  return { ...(key && { keys: [key] }), run: ({ panels }) => (panels.dialog.value = { name }) };
}

/** Reads a switch from the last frame's state. */
export function when(read: (state: EditorState) => boolean): (app: App) => boolean {
  return ({ frames: { state } }) => state.value !== undefined && read(state.value);
}
