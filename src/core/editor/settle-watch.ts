import { identifying } from '../analysis/identify/identify.ts';
import type { Identity } from '../analysis/identify/identity.ts';
import type { Clock } from '../util/clock.ts';
import type { Editor } from './editor.ts';
import { Job } from './job.ts';
import { Subject } from './subject.ts';

/**
 * Pauses play at the generation where the pattern settles. A copy is identified meanwhile, and a run that was
 * faster than that is taken back. Play that starts at or after that generation goes on.
 */
export class SettleWatch {
  private readonly editor: Editor;
  private readonly clock: Clock;
  private readonly onNews: () => void;
  private watched: { readonly subject: Subject; readonly job: Job<Identity> } | undefined;

  constructor(editor: Editor, clock: Clock, onNews: () => void) {
    this.editor = editor;
    this.clock = clock;
    this.onNews = onNews;
    editor.playback.brake = (): bigint | undefined => this.brake();
  }

  /** The generation at which the work settles, once that is known. */
  settlesAt(): bigint | undefined {
    if (this.watched?.subject.isLeft()) this.forget();
    const identity = this.watched?.job.outcome.answer;
    const isEndless = !identity || ['gun', 'puffer', 'unknown'].includes(identity.kind);
    return isEndless ? undefined : identity.generation;
  }

  end(): void {
    this.editor.playback.brake = undefined;
    this.forget();
  }

  private forget(): void {
    this.watched?.job.cancel();
    this.watched = undefined;
  }

  private brake(): bigint | undefined {
    const generation = this.settlesAt();
    const { watched } = this;
    const identity = watched?.job.outcome.answer;
    if (!watched) this.watch();
    else if (identity?.kind === 'unknown' && this.editor.playback.universe.generation > identity.generation)
      this.watch();
    return generation;
  }

  private watch(): void {
    const subject = new Subject(this.editor);
    const { pattern } = subject;
    const job = new Job(identifying(pattern), pattern.generation, this.clock, () => this.catchUp());
    this.watched = { subject, job };
  }

  private catchUp(): void {
    const { playback } = this.editor;
    const generation = this.settlesAt();
    if (generation === undefined) return;
    const isPast = generation > playback.playedFrom && generation <= playback.universe.generation;
    if (playback.isPlaying && isPast) playback.goTo(generation);
    this.onNews();
  }
}
