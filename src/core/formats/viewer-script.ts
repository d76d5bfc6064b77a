/** The commands of LifeViewer that make it show other cells than the file's own. */
const CHANGES_CELLS = /^(PASTE|RANDOMIZE|KILLGLIDERS)$/i;

/** Follows LifeViewer's commands through a file's comments. They stand between `[[` and `]]`, over any lines. */
export class ViewerScript {
  private isOpen = false;

  /** The commands in the next comment that change cells. */
  changesIn(comment: string): string[] {
    if (!this.isOpen && !comment.includes('[[')) return [];
    const commands = [];
    for (const [word] of comment.matchAll(/"[^"]*"?|\S+/g)) {
      if (word === '[[' || word === ']]') this.isOpen = word === '[[';
      else if (this.isOpen && CHANGES_CELLS.test(word)) commands.push(word.toUpperCase());
    }
    return commands;
  }
}
