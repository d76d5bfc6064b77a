import type { ReadonlySignal } from '@preact/signals';
import type { LucideIcon } from 'lucide-preact';
import { type DialogRequest, openDialog } from '../panels.ts';

export interface Command {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** Chords, of which menus show the first. */
  readonly keys?: readonly string[];
  /** Whether a key that stays down runs it again and again. */
  readonly repeats?: boolean;
  /** It lags a frame behind the worker, so keys do not ask: an action must be harmless while it is disabled. */
  readonly isEnabled?: ReadonlySignal<boolean | undefined>;
  /** For a switch, or one of several choices. */
  readonly isOn?: ReadonlySignal<boolean | undefined>;
  readonly action: (chord?: string) => void;
  /** Called when the chord that ran the action is let go. */
  readonly release?: () => void;
}

export type Behaviour = Omit<Command, 'label' | 'icon'>;

export function dialog(name: DialogRequest['name'], key?: string): Behaviour {
  return { ...(key && { keys: [key] }), action: () => (openDialog.value = { name }) };
}
