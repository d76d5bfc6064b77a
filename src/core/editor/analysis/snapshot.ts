import type { Pattern } from '../../pattern/pattern.ts';
import type { Playback } from '../../playback/playback.ts';
import type { Document } from '../document/document.ts';

/** What analysis needs of an editor. */
export interface Analysed {
  readonly document: Document;
  readonly playback: Playback;
  readonly run: { goTo(generation: bigint): void };
  snapshot(): Pattern;
}

/** The document at one generation. What is found out about it holds while the document only runs on. */
export class Snapshot {
  readonly pattern: Pattern;
  private readonly document: Document;
  private readonly editVersion: number;
  private wasOutdated = false;

  constructor(editor: Analysed) {
    this.document = editor.document;
    this.pattern = editor.snapshot();
    this.editVersion = editor.document.editVersion;
  }

  /** Whether the document has been edited, or taken back to an earlier generation, whenever this was asked. */
  isOutdated(): boolean {
    const { editVersion, generation } = this.document;
    return (this.wasOutdated ||= editVersion !== this.editVersion || generation < this.pattern.generation);
  }
}
