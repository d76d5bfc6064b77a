import { Editor } from '../../core/editor/editor.ts';
import { localSession, type Session } from '../../core/editor/session.ts';
import { Universe } from '../../core/engines/universe.ts';
import { LifeError } from '../../core/util/errors.ts';
import { LIMITS } from '../../core/util/limits.ts';
import { Autosave, type SaveStatus } from '../storage/autosave.ts';
import { Piece } from '../storage/piece.ts';
import {
  BLANK,
  documentOf,
  type RecordSummary,
  sameDocument,
  sameFacts,
  type StoredDocument,
} from '../storage/record.ts';
import { findRuleFile, loadRules, withRules } from '../storage/rule-files.ts';
import { readRecord } from '../storage/store.ts';
import { browserClock } from '../util/clock.ts';
import { fetched } from '../util/lazy.ts';

/** At speed level 0. */
const START_INTERVAL_MS = 50;
const UNIVERSE_OPTIONS = { memoryMiB: LIMITS.browserMemory.most };

export interface TabName {
  /** No other tab ever has it. The worker counts up from 1, and the page down from -1 for those that come back. */
  readonly key: number;
  /** Tells untitled tabs apart, and lasts across reloads. */
  readonly number: number;
}

export interface TabStatus extends TabName, SaveStatus {}

export interface TabListener {
  onChange(): void;
  onStatus(tab: LoadedTab): void;
}

export type Tab = LoadedTab | StoredTab;

/** A document with its editor, and the autosave that keeps it. */
export class LoadedTab implements TabName {
  readonly key: number;
  readonly number: number;
  readonly editor: Editor;
  /** For the page's calls. */
  readonly session: Session;
  readonly autosave: Autosave;
  /** Whether it may have run since its engine was made. */
  private hasRun = false;

  constructor({ key, number }: TabName, stored: StoredDocument, piece: Piece, listener: TabListener) {
    const { pattern, past, fileName } = stored;
    [this.key, this.number] = [key, number];
    this.editor = new Editor(new Universe(BLANK.pattern, UNIVERSE_OPTIONS), {
      clock: browserClock,
      intervalMs: START_INTERVAL_MS,
      universeOptions: UNIVERSE_OPTIONS,
      onChange: () => {
        this.hasRun = true;
        listener.onChange();
        this.autosave.schedule();
      },
      onBeforeEmptying: () => this.autosave.noteEmptying(),
      onImport: fetched,
      followsScript: true,
      findRule: findRuleFile,
    });
    this.session = localSession(this.editor, loadRules);
    if (stored !== BLANK) this.editor.document.restore(pattern, past, stored.selection);
    this.editor.playback.takeSpeedFromScript();
    if (stored === BLANK || piece.recordId) piece.saved = { editVersion: 0, generation: pattern.generation };
    this.autosave = new Autosave(this.editor, piece, fileName, () => listener.onStatus(this));
  }

  get status(): TabStatus {
    return { key: this.key, number: this.number, ...this.autosave.status };
  }

  get piece(): Piece {
    return this.autosave.piece;
  }

  /** Blank, with nothing to undo or redo. */
  get isUntouched(): boolean {
    const { canUndo, canRedo } = this.editor.document;
    return !canUndo && !canRedo && this.holds(BLANK);
  }

  holds(stored: StoredDocument): boolean {
    const { generation } = this.editor.document;
    return generation === stored.pattern.generation && sameDocument(this.autosave.stored, stored);
  }

  /** Ends all that goes on in it. */
  pause(): void {
    const { editor } = this;
    editor.tools.end();
    editor.run.pause();
    if (editor.state().analysisRevision !== undefined) void editor.ask();
    this.autosave.schedule();
  }

  /** Gives up what its engine has gathered while running, which can be far more than the pattern. */
  freeEngine(): void {
    const { document } = this.editor;
    const { selection, floatingSelection } = document;
    if (!this.hasRun || floatingSelection) return;
    this.hasRun = false;
    try {
      document.restore(document.pattern, document.past);
      document.select(selection);
    } catch (error) {
      // A pattern that is too large to copy keeps its engine.
      if (!(error instanceof LifeError)) throw error;
    }
  }

  dispose(): void {
    this.autosave.dispose();
    this.editor.dispose();
  }
}

/** A tab that has come back after a reload, and has not been shown since. It has no editor. */
export class StoredTab implements TabName {
  readonly key: number;
  readonly number: number;
  readonly piece: Piece;
  private readonly summary: RecordSummary | undefined;
  private record: unknown;

  /** Without a summary it is blank. */
  constructor({ key, number }: TabName, summary: RecordSummary | undefined, isOwn: boolean) {
    [this.key, this.number, this.summary] = [key, number, summary];
    this.piece = new Piece(summary, isOwn);
  }

  get status(): TabStatus {
    const { key, number, piece, summary } = this;
    return {
      key,
      number,
      ids: piece.ids,
      recordId: piece.recordId,
      title: summary?.title ?? '',
      isSaved: true,
    };
  }

  /** From then on, the tab outlives the deletion of its record. */
  async fetchRecord(): Promise<void> {
    if (this.summary) this.record ??= await readRecord(this.summary.id);
  }

  async read(): Promise<StoredDocument> {
    if (!this.summary) return BLANK;
    await this.fetchRecord();
    if (this.record === undefined) throw new LifeError('it has been deleted');
    return withRules(() => documentOf(this.record));
  }

  async holds(stored: StoredDocument): Promise<boolean> {
    if (!this.summary || !sameFacts(stored, this.summary)) return false;
    return this.read().then(
      (own) => sameDocument(own, stored),
      () => false,
    );
  }
}
