import { LifeError } from '../../util/errors.ts';
import { type Box, boxBetween, centreOf, type Point } from '../../cells/geometry.ts';
import { cellsUnder, type Pattern } from '../../pattern/pattern.ts';
import { setRule } from '../document/edits.ts';
import { Floating } from './floating.ts';
import type { Document } from '../document/document.ts';
import { type Gesture, type ToolName, TOOLS } from './tools.ts';

/** The primary button uses the tool. The secondary erases, or puts a stamp away. */
export type Button = 'primary' | 'secondary';

export type StampSource = Pick<Pattern, 'cells' | 'rule'>;

interface Stamp {
  /** As it was picked up, with all its states. */
  readonly source: StampSource;
  readonly floating: Floating;
  readonly repeats: boolean;
}

/** The current tool, with its gesture while a button is down, or else a stamp. */
export class ToolState {
  tool: ToolName = 'draw';
  private readonly document: Document;
  private chosenState = 1;
  private gesture: Gesture | undefined;
  private stamp: Stamp | undefined;
  /** The other corner of the selection that the cursor is making. It holds while that selection does. */
  private anchor: { readonly cell: Point; readonly selection: Box | null } | undefined;

  constructor(document: Document) {
    this.document = document;
  }

  get drawState(): number {
    return this.chosenState < this.document.rule.states ? this.chosenState : 1;
  }

  get isStamping(): boolean {
    return this.stamp !== undefined;
  }

  /** Cells that a gesture has taken off the document, and will put back. */
  get lifted(): Floating | undefined {
    return this.gesture?.floating;
  }

  /** The cells that follow the pointer. */
  get floating(): Floating | undefined {
    return this.stamp?.floating ?? this.lifted;
  }

  press(cell: Point, button: Button): void {
    this.release();
    if (!this.stamp) {
      this.gesture = TOOLS[button === 'primary' ? this.tool : 'erase'](this.document, cell, this.drawState);
      return;
    }
    const { floating, repeats } = this.stamp;
    if (button === 'primary') {
      floating.moveTo(cell);
      this.document.change({ cells: floating.merged() }, null);
    }
    if (button === 'secondary' || !repeats) this.stamp = undefined;
  }

  /** With or without a button down. A drag is a segment from the last cell, so a fast one leaves no gaps. */
  moveTo(cell: Point): void {
    this.gesture?.drag(cell);
    this.stamp?.floating.moveTo(cell);
  }

  release(): void {
    const { gesture } = this;
    this.gesture = undefined;
    gesture?.release?.();
  }

  /** Moves the floating cells, or else may extend the selection. */
  moveCursor(from: Point, to: Point, selects: boolean): void {
    if (this.floating) return this.moveTo(to);
    const anchor = this.anchor?.selection === this.document.selection ? this.anchor.cell : from;
    if (selects) this.document.select(boxBetween(anchor, to));
    this.anchor = selects ? { cell: anchor, selection: this.document.selection } : undefined;
  }

  /** Ends the gesture, and puts away the stamp. */
  end(): void {
    this.release();
    this.stamp = undefined;
  }

  useTool(tool: ToolName): void {
    this.end();
    this.tool = tool;
  }

  /** Chooses the draw tool with this state, which must be one of the rule's, and not 0. */
  drawWith(state: number): void {
    const { rule } = this.document;
    if (!Number.isInteger(state) || state < 1 || state >= rule.states)
      throw new LifeError(`${rule.text} has states 1 to ${rule.states - 1} to draw with, not ${state}`);
    this.useTool('draw');
    this.chosenState = state;
  }

  /** Goes round the states that can be drawn. */
  stepDrawState(steps: number): void {
    const count = this.document.rule.states - 1;
    this.drawWith(1 + ((this.drawState - 1 + steps + count) % count));
  }

  pickUp(source: StampSource, at: Point, repeats: boolean): void {
    this.release();
    const cells = cellsUnder(source.cells, source.rule, this.document.rule);
    const frame = cells.box ?? source.cells.box;
    this.stamp = frame
      ? { source, floating: new Floating(this.document, { cells, frame }, centreOf(frame)), repeats }
      : undefined;
    this.moveTo(at);
  }

  /** Returns the warning of `setRule`. */
  switchToStampRule(): string | undefined {
    if (!this.stamp || this.stamp.source.rule.text === this.document.rule.text) return undefined;
    const { source, floating, repeats } = this.stamp;
    // With all its states it may be too large for the board, which must be known before the rule changes.
    if (source.cells.box) this.document.fittedOnBoard(source.cells.box);
    const warning = setRule(this.document, source.rule.text);
    this.pickUp(source, floating.pointer, repeats);
    for (const turn of floating.turns) this.floating?.turn(turn);
    return warning;
  }
}
