// LifeViewer's commands. They stand in a file's comments, between `[[` and `]]`, over any lines.

/** Those that make it show other cells than the file's own. */
const CHANGES_CELLS = /^(PASTE|RANDOMIZE|KILLGLIDERS)$/i;
/** Text in quotes, or else anything between spaces. So a wiki's `[[link]]` is no command. */
const WORD = /"(?:\\.|[^"\\])*"?|\S+/g;

/** Follows the commands through one comment after another. */
export class ScriptWords {
  private isOpen = false;

  /** The words of the next comment that are within the brackets. Text keeps its quotes. */
  wordsIn(comment: string): string[] {
    if (!this.isOpen && !comment.includes('[[')) return [];
    const words = [];
    for (const [word] of comment.matchAll(WORD)) {
      if (word === '[[' || word === ']]') this.isOpen = word === '[[';
      else if (this.isOpen) words.push(word);
    }
    return words;
  }

  /** The commands in the next comment that change cells. */
  changesIn(comment: string): string[] {
    return this.wordsIn(comment)
      .filter((word) => CHANGES_CELLS.test(word))
      .map((word) => word.toUpperCase());
  }
}
