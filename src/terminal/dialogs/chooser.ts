const MOVES: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  'Shift+Tab': -1,
  Tab: 1,
  PageUp: -10,
  PageDown: 10,
};

/** The chosen item of a list, which scrolls to keep that in sight. */
export class Chooser {
  index = 0;
  private firstShown = 0;

  /** Returns whether the chord is one that moves through a list. */
  move(chord: string, length: number): boolean {
    if (!(chord in MOVES)) return false;
    this.index = Math.max(0, Math.min(length - 1, this.index + MOVES[chord]));
    return true;
  }

  /** The part of the list that so many rows show. */
  shown<Item>(items: readonly Item[], rows: number): { item: Item; row: number; isChosen: boolean }[] {
    this.firstShown = Math.min(this.index, Math.max(this.firstShown, this.index - rows + 1));
    return items
      .slice(this.firstShown, this.firstShown + rows)
      .map((item, row) => ({ item, row, isChosen: this.firstShown + row === this.index }));
  }
}
