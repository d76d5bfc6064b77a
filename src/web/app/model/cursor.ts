import { signal } from '@preact/signals';
import type { Point } from '../../../core/cells/geometry.ts';
import { Cursor } from '../../../core/editor/commands/cursor.ts';
import type { PageView } from './view.ts';

/** Hidden until a key needs it, and again once the pointer is used. */
export class PageCursor extends Cursor<PageView> {
  /** The cell under the pointer or the cursor, while there is one. */
  readonly pointed = signal<Point | undefined>(undefined);
  private readonly shown = signal<Point | undefined>(undefined);

  get cell(): Point | undefined {
    return this.shown.value;
  }

  set cell(cell: Point | undefined) {
    this.shown.value = cell;
    if (cell) this.pointed.value = cell;
  }

  focus(): Point {
    return this.pointed.value ?? this.view.cellAt(this.view.middle);
  }

  show(): Point {
    return (this.cell = this.visibleCell ?? this.view.cellAt(this.view.middle));
  }

  /** The first move only shows it. */
  override move(right: number, down: number, selects: boolean): Promise<void> {
    return this.visibleCell || selects ? super.move(right, down, selects) : super.move(0, 0, false);
  }

  private get visibleCell(): Point | undefined {
    return this.cell && this.view.shows(this.cell) ? this.cell : undefined;
  }
}
