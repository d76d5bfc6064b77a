// Saves the editor's work as it goes. It runs in the worker.
//
// A record is only ever written by the tab that began it, across that tab's reloads. Any other tab that shows it,
// and anything that is opened, writes to a new record. So nothing overwrites earlier work, with no need for locks.
import type { Editor } from '../../core/editor/editor.ts';
import { LifeError } from '../../core/util/errors.ts';
import { inSlices } from './slices.ts';
import { recordOf, summaryOf, VERSION, type Work, workOf, type WorkRecord } from './stored/record.ts';
import { listSummaries, readRecord, writeRecord } from './stored/store.ts';

export interface Place {
  /** The record that this tab writes. It exists from the first save on. */
  readonly id: string;
  /** The record to show until then. */
  readonly origin: string | undefined;
}

type Failure = 'full' | 'unavailable' | 'too-large';

export interface Status {
  readonly place: Place;
  readonly fileName: string;
  readonly isSaved: boolean;
  /** Why the last save failed. */
  readonly failure: Failure | undefined;
  /** What that save held. The page keeps it, so that it outlives this worker. */
  readonly unkept?: WorkRecord | undefined;
}

/** The wait after a save is at least `ms`, and `share` times as long as the save held up the worker. */
const RESTS = { edit: { ms: 0, share: 10 }, run: { ms: 2000, share: 50 } };
/** A save that is long enough to be felt lets the edit reach the screen first. */
const [FELT_MS, DRAWING_MS] = [15, 150];
const NO_FAILURE = { failure: undefined, unkept: undefined };

export class Keeper {
  onStatus: ((status: Status) => void) | undefined;
  private readonly editor: Editor;
  private status: Status = { place: newPlace(), fileName: '', isSaved: true, failure: undefined };
  private revision = 0;
  /** What the store holds. Undefined for work that it has never seen. */
  private saved: { readonly edition: number; readonly generation: bigint } | undefined;
  private lastSave = { endedAt: -Infinity, busyMs: 0 };
  private alarm: { readonly at: number; readonly timer: ReturnType<typeof setTimeout> } | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private isSaving = false;

  constructor(editor: Editor) {
    this.editor = editor;
    this.saved = this.mark;
  }

  get fileName(): string {
    return this.status.fileName;
  }

  /** The record of the work in the editor. New work has none until it is saved. */
  get shownId(): string | undefined {
    return this.saved && this.lastId;
  }

  /** Call whenever the work may have changed. It is cheap. */
  notice(): void {
    const { isSaved, editor, lastSave } = this;
    if (isSaved !== this.status.isSaved) this.report({ isSaved });
    if (isSaved || this.isSaving) return;
    const isRunning = editor.playback.isPlaying || editor.playback.stretch !== undefined;
    const canWait = this.status.failure || (isRunning && editor.edition === this.saved?.edition);
    const { ms, share } = canWait ? RESTS.run : RESTS.edit;
    const soonest = performance.now() + (lastSave.busyMs > FELT_MS ? DRAWING_MS : 0);
    const at = Math.max(soonest, lastSave.endedAt + Math.max(ms, share * lastSave.busyMs));
    if (this.alarm && this.alarm.at <= at) return;
    clearTimeout(this.alarm?.timer);
    this.alarm = { at, timer: setTimeout(() => void this.flush(), Math.max(0, at - performance.now())) };
  }

  /** Saves now, and says whether that worked. */
  flush(): Promise<boolean> {
    return this.inTurn(() => this.save());
  }

  /**
   * At the start: brings back the work at `place`, or without one the newest, and says whether there was any.
   * `isOwn` means that this tab wrote it, before a reload.
   */
  resume(place: Place | undefined, isOwn: boolean): Promise<boolean> {
    return this.inTurn(async () => {
      const found = await find(place).catch((error: unknown) => this.fail(failureOf(error)));
      // What the user has begun to draw meanwhile stays, and the found work stays in the store.
      if (!found || this.editor.edition !== 0) return false;
      const { pattern, past, fileName } = workOf(found.record);
      // Not by `open`, whose undo would lead to an empty grid.
      this.editor.playback.replace(pattern, past);
      const goesOn = isOwn && found.id === place?.id;
      this.revision = goesOn ? found.revision : 0;
      this.saved = this.mark;
      this.report({ place: goesOn ? place : newPlace(found.id), fileName });
      return true;
    });
  }

  /** Saves the present work and turns to other work: new, or that of the record `id`. */
  open({ pattern, past, fileName }: Work, id?: string): Promise<void> {
    return this.inTurn(async () => {
      await this.save();
      const { lastId } = this;
      this.editor.open(pattern, past);
      this.revision = 0;
      this.saved = id === undefined ? undefined : this.mark;
      this.report({ place: newPlace(id ?? lastId), fileName });
      void this.flush();
    });
  }

  /** Leaves the record as it is. Whatever comes next is saved to a new one. */
  leaveRecord(): void {
    const place = newPlace(this.lastId);
    this.revision = 0;
    this.report({ place });
  }

  private report(news: Partial<Status> = {}): void {
    this.status = { ...this.status, isSaved: this.isSaved, ...news };
    this.onStatus?.(this.status);
  }

  private async save(): Promise<boolean> {
    clearTimeout(this.alarm?.timer);
    this.alarm = undefined;
    if (this.isSaved) {
      // What did not fit has been undone, or left for other work.
      if (this.status.failure && this.status.failure !== 'unavailable') this.report(NO_FAILURE);
      return true;
    }
    this.isSaving = true;
    const began = performance.now();
    let busyMs: number | undefined;
    let record: WorkRecord | undefined;
    try {
      const { mark, work } = this;
      record = await inSlices(recordOf(work));
      busyMs = performance.now() - began;
      // Where the record was deleted, or two tabs both take it for theirs, this one moves on.
      while (!(await this.write(work, record))) this.leaveRecord();
      this.saved = mark;
      this.report({ ...NO_FAILURE, fileName: work.fileName });
    } catch (error) {
      this.fail(record ? failureOf(error) : 'too-large', record);
    }
    this.isSaving = false;
    this.lastSave = { endedAt: performance.now(), busyMs: busyMs ?? performance.now() - began };
    this.notice();
    return !this.status.failure;
  }

  /** Says whether the record was still this tab's to write, and to go on with. */
  private async write(work: Work, record: WorkRecord): Promise<boolean> {
    const { place } = this.status;
    const isWritten = await writeRecord(summaryOf(work, place.id, this.revision + 1), record);
    if (!isWritten || place !== this.status.place) return false;
    this.revision++;
    return true;
  }

  private fail(failure: Failure, unkept = this.status.unkept): undefined {
    this.report({ failure, unkept });
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** The record that a reload would show. */
  private get lastId(): string | undefined {
    return this.revision > 0 ? this.status.place.id : this.status.place.origin;
  }

  private get work(): Work {
    const pattern = this.editor.snapshot();
    const past = this.editor.playback.timeline.past.filter(
      ({ generation }) => generation < pattern.generation,
    );
    // The start is for a reset, and the last edit for a step back.
    const ends = past.filter((_, index) => index === 0 || index === past.length - 1);
    // What is drawn after a clear is no longer the file's pattern.
    const isCleared = pattern.cells.box === null && pattern.generation === 0n && this.saved !== undefined;
    return { pattern, past: ends, fileName: isCleared ? '' : this.status.fileName };
  }

  private get mark(): { edition: number; generation: bigint } {
    return { edition: this.editor.edition, generation: this.editor.playback.universe.generation };
  }

  private get isSaved(): boolean {
    const { edition, generation } = this.mark;
    return edition === this.saved?.edition && generation === this.saved.generation;
  }
}

function failureOf(error: unknown): Failure {
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'unavailable';
}

export async function loadWork(id: string): Promise<Work> {
  const stored = await readRecord(id);
  if (!stored) throw new LifeError('it has been deleted');
  return workOf(stored.record);
}

async function find(
  place: Place | undefined,
): Promise<{ id: string; record: unknown; revision: number } | undefined> {
  const ids = place
    ? [place.id, place.origin]
    : [(await listSummaries()).find(({ version }) => version <= VERSION)?.id];
  for (const id of ids.filter((known) => known !== undefined)) {
    const stored = await readRecord(id);
    if (stored) return { id, ...stored };
  }
  return undefined;
}

/** `crypto.randomUUID` is missing on plain http. */
function newPlace(origin?: string): Place {
  const words = [...crypto.getRandomValues(new Uint32Array(3))];
  return { id: words.map((word) => word.toString(36)).join('-'), origin };
}
