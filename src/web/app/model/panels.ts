// What is open besides the board.
import { signal } from '@preact/signals';
import { createRef } from 'preact';
import { formatOfFileName } from '../../../core/formats/format.ts';
import type { Box } from '../../../core/cells/geometry.ts';
import type { SolverJob } from '../../../core/editor/document/solving.ts';
import type { Size } from '../../../core/editor/view/camera.ts';
import { rememberedSearch } from '../search/remembered.ts';
import { preference } from './preferences.ts';

export type DialogRequest =
  | { readonly name: 'shortcuts' | 'go-to' | 'rule' | 'random' | 'catalog' | 'text' }
  | { readonly name: 'earlier' | 'save' | 'export' | 'share' | 'notes' | 'close' }
  | { readonly name: 'board'; readonly size?: Size }
  | { readonly name: 'picture'; readonly file?: File }
  | { readonly name: 'solve'; readonly job: SolverJob };

export type SidePanelName = 'analysis' | 'find' | 'search' | 'nokia';

export class Panels {
  readonly dialog = signal<DialogRequest | undefined>(undefined);
  readonly plot = preference('plot', ['hidden', 'shown']);
  /** There is room for one beside the board. */
  readonly side = signal<SidePanelName | undefined>(rememberedSearch() && 'search');
  /** The objects that a side panel has found on the board. */
  readonly foundBoxes = signal<readonly Box[]>([]);
  /** The fields of the random fill, which are kept from one fill to the next. */
  readonly fill = signal({ percent: 35, width: '32', height: '32' });
  readonly filePicker = createRef<HTMLInputElement>();

  readonly closeDialog = (): void => void (this.dialog.value = undefined);
}

/** A type goes by the extension, and systems take `.rle` for a kind of bitmap. */
export function isPicture({ name, type }: File): boolean {
  return type.startsWith('image/') && formatOfFileName(name) === undefined;
}
