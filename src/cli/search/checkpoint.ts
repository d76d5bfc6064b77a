import type { SearchState } from '../../core/analysis/soup-search/result.ts';
import { LifeError } from '../../core/util/errors.ts';
import { counted } from '../../core/util/text.ts';
import { report, warn } from '../process/messages.ts';
import { shellWord } from '../process/shell.ts';
import { writeState } from './files.ts';

const INTERVAL_MS = 2000;
/** A result that has grown huge is stored less often, so that storing takes at most this share of the time. */
const MOST_TIME_SHARE = 1 / 20;

/** Keeps a file up to date with a running search. A failure only warns, so that the search goes on. */
export class Checkpoint {
  private readonly path: string;
  private readonly state: SearchState;
  /** How many soups the file holds. */
  private saved: number;
  private writing: Promise<void> | undefined;
  private due = 0;
  private isFailing = false;

  /** `state` is as the file has it, or new. */
  constructor(path: string, state: SearchState) {
    this.path = path;
    this.state = state;
    this.saved = state.tally.soups;
  }

  /** How to take the search up again. Undefined if the file holds none of it. */
  get advice(): string | undefined {
    if (this.isFailing && this.saved === 0) return undefined;
    const from = this.isFailing ? ` from the first ${counted(this.saved, 'soup')}` : '';
    const patterns = this.state.plan.isGiven ? 'FILE ' : '';
    return `to go on${from}: life search ${patterns}--checkpoint ${shellWord(this.path)}`;
  }

  /** Does not wait for the disk. */
  saveIfDue(): void {
    const began = performance.now();
    if (this.writing || began < this.due || this.state.tally.soups === 0) return;
    this.writing = this.write().finally(() => (this.writing = undefined));
    this.due = began + Math.max(INTERVAL_MS, (performance.now() - began) / MOST_TIME_SHARE);
  }

  async save(): Promise<void> {
    await this.writing;
    await this.write();
  }

  private async write(): Promise<void> {
    const { soups } = this.state.tally;
    try {
      await writeState(this.path, this.state);
      if (this.isFailing) report(`${this.path} is up to date again`);
      [this.saved, this.isFailing] = [soups, false];
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      if (!this.isFailing) warn(`${error.message}; it stays at ${counted(this.saved, 'soup')}`);
      this.isFailing = true;
    }
  }
}
