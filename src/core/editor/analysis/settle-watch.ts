import { identifying } from '../../analysis/identify/identify.ts';
import type { Identity } from '../../analysis/identify/identity.ts';
import type { Clock } from '../../util/clock.ts';
import { Job } from './job.ts';
import { type Analysed, Snapshot } from './snapshot.ts';

/**
 * Pauses play at the generation where the pattern settles. A copy is identified meanwhile, and a run that was
 * faster than that is taken back. Play that starts at or after that generation goes on.
 */
export class SettleWatch {
  private readonly editor: Analysed;
  private readonly clock: Clock;
  private readonly onChange: () => void;
  private watched: { readonly snapshot: Snapshot; readonly job: Job<Identity> } | undefined;

  constructor(editor: Analysed, clock: Clock, onChange: () => void) {
    this.editor = editor;
    this.clock = clock;
    this.onChange = onChange;
  }

  /** The generation at which the pattern settles, once that is known. */
  settlesAt(): bigint | undefined {
    if (this.watched?.snapshot.isOutdated()) this.cancel();
    const identity = this.watched?.job.status.answer;
    const isEndless = !identity || ['gun', 'puffer', 'unknown'].includes(identity.kind);
    return isEndless ? undefined : identity.generation;
  }

  cancel(): void {
    this.watched?.job.cancel();
    this.watched = undefined;
  }

  /** As `settlesAt`, and begins to find out if that is not known. */
  pauseAt(): bigint | undefined {
    const generation = this.settlesAt();
    const { watched } = this;
    const identity = watched?.job.status.answer;
    if (!watched) this.watch();
    else if (identity?.kind === 'unknown' && this.editor.document.generation > identity.generation)
      this.watch();
    return generation;
  }

  private watch(): void {
    const snapshot = new Snapshot(this.editor);
    const { pattern } = snapshot;
    const job = new Job(identifying(pattern), pattern.generation, this.clock, () => this.catchUp());
    this.watched = { snapshot, job };
  }

  private catchUp(): void {
    const { playback, document } = this.editor;
    const generation = this.settlesAt();
    if (generation === undefined) return;
    const isPast = generation > playback.playedFrom && generation <= document.generation;
    if (playback.isPlaying && isPast) playback.goTo(generation);
    this.onChange();
  }
}
