import type { Editor } from '../../core/editor/editor.ts';
import type { Session } from '../../core/editor/session.ts';
import { LifeError } from '../../core/util/errors.ts';
import type { Pattern } from '../../core/pattern/pattern.ts';
import { Question } from '../dialogs/dialog.ts';
import type { Overlay } from '../dialogs/overlay.ts';
import { Prompt } from '../dialogs/prompt.ts';

/** The disk, as the command line provides it. */
export interface Store {
  /** The file that the pattern came from or is meant for, if it can be written. */
  readonly path: string | undefined;
  /** Whether saving would replace a file other than those opened or saved here. */
  wouldReplace(path: string): boolean;
  /** The bytes of another file, such as a picture. It fails with a LifeError. */
  read(path: string): Uint8Array;
  /** Writes all or nothing, and returns the format's warnings. It fails with a LifeError. */
  save(pattern: Pattern, path: string): Promise<readonly string[]>;
  /** Writes a new file before it returns, and never throws. Returns a sentence on where, or on why not. */
  rescue(pattern: Pattern, path: string | undefined): string;
}

/** Gets the format's warnings. It is not called after a failure. */
type OnSaved = (warnings: readonly string[]) => void;

/** Saves the document, and asks before edits are lost. */
export class Saver {
  /** Where the pattern was last saved. */
  savedPath: string | undefined;
  private readonly session: Session;
  private readonly store: Store;
  private readonly overlay: Overlay;
  /** A file that was opened only to be watched is not replaced by one stray key. */
  private readonly isOpenedForEditing: boolean;
  private savedVersion = 0;

  constructor(session: Session, store: Store, overlay: Overlay, isOpenedForEditing: boolean) {
    this.session = session;
    this.store = store;
    this.overlay = overlay;
    this.isOpenedForEditing = isOpenedForEditing;
  }

  isUnsaved({ editVersion }: { editVersion: number }): boolean {
    return editVersion !== this.savedVersion;
  }

  async save(onSaved?: OnSaved): Promise<void> {
    const path = this.savedPath ?? (this.isOpenedForEditing ? this.store.path : undefined);
    return path === undefined ? this.saveAs(onSaved) : this.saveTo(path, onSaved);
  }

  saveAs(onSaved?: OnSaved): void {
    this.overlay.open(
      new Prompt({
        question: 'Save as:',
        hint: '.rle, .cells, .mc, .lif or .txt',
        suggestion: this.savedPath ?? this.store.path,
        accept: (path) => this.saveTo(path, onSaved),
      }),
    );
  }

  /** The question before unsaved edits are lost. */
  questionBefore(leave: OnSaved): Question {
    return new Question(
      'Save your edits before leaving?',
      ['y', 'save', () => this.save(leave)],
      ['n', 'discard', () => leave([])],
    );
  }

  /** For a process that is ending, and cannot wait for the session. Returns what to tell the user. */
  rescue(editor: Editor): string[] {
    const path = this.savedPath ?? this.store.path;
    return this.isUnsaved(editor.document) ? [this.store.rescue(editor.snapshot(), path)] : [];
  }

  private async saveTo(path: string, onSaved?: OnSaved): Promise<void> {
    if (!this.store.wouldReplace(path)) return this.write(path, onSaved);
    this.overlay.open(
      new Question(
        `Replace ${path}?`,
        ['y', 'replace', () => this.write(path, onSaved)],
        ['n', 'another name', () => this.saveAs(onSaved)],
      ),
    );
  }

  private async write(path: string, onSaved?: OnSaved): Promise<void> {
    const { session, overlay } = this;
    overlay.dialog = undefined;
    // Ending a move is an edit too, so it comes first.
    const [, { editVersion }, pattern] = await Promise.all([
      session.tools.interrupt(),
      session.status(),
      session.snapshot(),
    ]);
    const warnings = await this.store.save(pattern, path).catch(withAdvice);
    [this.savedVersion, this.savedPath] = [editVersion, path];
    if (warnings.length > 0) overlay.warn(`saved ${path}`, ...warnings);
    else overlay.tell(`saved ${path}`);
    onSaved?.(warnings);
  }
}

function withAdvice(error: unknown): never {
  throw error instanceof LifeError ? new LifeError(`${error.message}; S saves under another name`) : error;
}
