import { type Script, scriptOf } from '../../playback/script.ts';
import type { Document } from './document.ts';

/** The script in a document's comments. */
export class DocumentScript {
  private readonly document: Document;
  private last: { readonly comments: readonly string[]; readonly script: Script | null } | undefined;

  constructor(document: Document) {
    this.document = document;
  }

  read(): Script | null {
    const { comments } = this.document.notes;
    if (this.last?.comments !== comments) {
      const hasScript = comments.some((comment) => comment.includes('[['));
      this.last = { comments, script: hasScript ? scriptOf(this.document.start) : null };
    }
    return this.last.script;
  }

  /** An edited run does not loop, since going back would drop the edits. */
  forPlay(): Script | null {
    const script = this.read();
    return script && this.document.past.edits.length > 0 ? { ...script, loopAt: undefined } : script;
  }
}
