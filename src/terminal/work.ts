import type { Editor } from '../core/editor/editor.ts';
import { LifeError } from '../core/util/errors.ts';
import type { Pattern } from '../core/pattern/pattern.ts';
import { Question, type Voice } from './dialogs/dialog.ts';
import { Prompt } from './dialogs/prompt.ts';

/** The disk, as the command line provides it. */
export interface Store {
  /** The file that the pattern came from or is meant for, if it can be written. */
  readonly path: string | undefined;
  /** Whether saving would replace a file other than those opened or saved here. */
  wouldReplace(path: string): boolean;
  /** Writes all or nothing, and returns the format's warnings. It fails with a LifeError. */
  save(pattern: Pattern, path: string): Promise<readonly string[]>;
  /** Writes a new file before it returns, and never throws. Returns a sentence on where, or on why not. */
  rescue(pattern: Pattern, path: string | undefined): string;
}

/** Keeps the user's edits from being lost. */
export class Work {
  /** Where the pattern was last saved. */
  savedPath: string | undefined;
  private readonly editor: Editor;
  private readonly store: Store;
  private readonly voice: Voice;
  /** A file that was opened only to be watched is not replaced by one stray key. */
  private readonly isOpenedForEditing: boolean;
  private savedEdition = 0;

  constructor(editor: Editor, store: Store, voice: Voice, isOpenedForEditing: boolean) {
    this.editor = editor;
    this.store = store;
    this.voice = voice;
    this.isOpenedForEditing = isOpenedForEditing;
  }

  get isUnsaved(): boolean {
    return this.editor.editing().edition !== this.savedEdition;
  }

  /** `onSaved` gets the format's warnings, and is not called after a failure. */
  save(onSaved?: (warnings: readonly string[]) => void): void {
    const path = this.savedPath ?? (this.isOpenedForEditing ? this.store.path : undefined);
    if (path === undefined) this.saveAs(onSaved);
    else this.saveTo(path, onSaved);
  }

  saveAs(onSaved?: (warnings: readonly string[]) => void): void {
    this.voice.ask(
      new Prompt({
        question: 'Save as:',
        hint: '.rle, .cells, .mc, .lif or .txt',
        suggestion: this.savedPath ?? this.store.path,
        accept: (path) => this.saveTo(path, onSaved),
      }),
    );
  }

  /** The question before unsaved edits are lost. `leave` gets the warnings of the save, if there was one. */
  questionBefore(leave: (warnings: readonly string[]) => void): Question {
    return new Question(
      'Save your edits before leaving?',
      ['y', 'save', () => this.save(leave)],
      ['n', 'discard', () => leave([])],
    );
  }

  /** For when there is no time to ask. Returns what to tell the user. */
  rescue(): string[] {
    return this.isUnsaved
      ? [this.store.rescue(this.editor.snapshot(), this.savedPath ?? this.store.path)]
      : [];
  }

  private saveTo(path: string, onSaved?: (warnings: readonly string[]) => void): void {
    const write = async (): Promise<void> => {
      // Cells in the air are laid down, since that is an edit too.
      this.editor.release();
      const { edition } = this.editor.editing();
      const warnings = await this.store.save(this.editor.snapshot(), path).catch(withAdvice);
      [this.savedEdition, this.savedPath] = [edition, path];
      if (warnings.length > 0) this.voice.warn(`saved ${path}`, ...warnings);
      else this.voice.tell(`saved ${path}`);
      onSaved?.(warnings);
    };
    const begin = (): void => this.voice.waitFor(write());
    if (!this.store.wouldReplace(path)) return begin();
    this.voice.ask(
      new Question(
        `Replace ${path}?`,
        ['y', 'replace', begin],
        ['n', 'another name', () => this.saveAs(onSaved)],
      ),
    );
  }
}

function withAdvice(error: unknown): never {
  throw error instanceof LifeError ? new LifeError(`${error.message}; S saves under another name`) : error;
}
