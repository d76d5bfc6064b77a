// What is open besides the board.
import { signal } from '@preact/signals';
import { formatOfFileName } from '../core/formats/format.ts';
import type { Box } from '../core/cells/geometry.ts';
import type { Size } from '../core/playback/camera.ts';
import { preference } from './preferences.ts';

export type DialogRequest =
  | { readonly name: 'shortcuts' | 'go-to' | 'rule' | 'random' | 'catalog' | 'text' }
  | { readonly name: 'earlier' | 'save' | 'export' | 'share' | 'notes' }
  | { readonly name: 'board'; readonly size?: Size }
  | { readonly name: 'picture'; readonly file?: File };

export type SidePanelName = 'analysis' | 'nokia';

export const openDialog = signal<DialogRequest | undefined>(undefined);
export const plotPanel = preference('plot', ['hidden', 'shown']);
/** There is room for one beside the board. */
export const sidePanel = signal<SidePanelName | undefined>(undefined);
/** The objects that the census table has found on the board. */
export const foundBoxes = signal<readonly Box[]>([]);

export function closeDialog(): void {
  openDialog.value = undefined;
}

/** A type goes by the extension, and systems take `.rle` for a kind of bitmap. */
export function isPicture({ name, type }: File): boolean {
  return type.startsWith('image/') && formatOfFileName(name) === undefined;
}

export function tracePicture(file: File): void {
  openDialog.value = { name: 'picture', file };
}
