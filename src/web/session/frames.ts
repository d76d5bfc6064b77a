import { batch, type Signal, signal } from '@preact/signals-core';
import type { EditorState } from '../../core/editor/state.ts';
import type { Script } from '../../core/playback/script.ts';
import type { Viewport } from '../../core/render/raster.ts';
import type { Rule } from '../../core/rules/rule.ts';
import type { Bitmap } from '../render/bitmap.ts';

export interface Frame<State, Look = Rule> {
  readonly tab: number;
  readonly state: State;
  readonly bitmap: Bitmap;
  /** These two come only when they have changed, since they can be large. */
  readonly rule?: Look | undefined;
  readonly script?: Script | null | undefined;
}

interface FrameSource<State, Look> {
  frame(viewport: Viewport, follows: boolean): Promise<Frame<State, Look>>;
}

/** The worker's last frame, as signals. They are undefined before the first, and change up to 60 times a second. */
export class Frames<State extends object = EditorState, Look = Rule> {
  readonly state = signal<State | undefined>(undefined);
  readonly bitmap = signal<Bitmap | undefined>(undefined);
  /** The key of the tab that the frame shows. */
  readonly tab = signal<number | undefined>(undefined);
  /** Called with another tab's first frame, before anything else has seen it. */
  onTab: ((tab: number, state: State) => void) | undefined;
  /** The rule, or as much of it as the page needs. */
  readonly rule: Signal<Look>;
  readonly script = signal<Script | null>(null);

  private readonly worker: FrameSource<State, Look>;
  private readonly onError: (error: unknown) => void;
  private readonly awaiting: (() => void)[] = [];
  private viewport: Viewport | undefined;
  private follows = false;
  private isStale = false;
  private isFetching = false;
  private isUrgent = false;
  private endWait: (() => void) | undefined;

  constructor(worker: FrameSource<State, Look>, rule: Look, onError: (error: unknown) => void) {
    this.rule = signal(rule);
    this.worker = worker;
    this.onError = onError;
  }

  /** Says which cells the board wants to show, and whether it will go after live cells that have left those. */
  lookAt(viewport: Viewport, follows: boolean): void {
    [this.viewport, this.follows] = [viewport, follows];
    this.request();
  }

  /** Resolves once a frame that was asked for after this call has arrived. */
  next(): Promise<void> {
    return new Promise((resolve) => {
      this.awaiting.push(resolve);
      this.request();
    });
  }

  request(): void {
    this.isStale = true;
    if (!this.isFetching) this.fetch().catch(this.onError);
  }

  /** Does not wait for the screen, so that the user's own change is in the very next frame. */
  requestUrgently(): void {
    this.request();
    this.isUrgent = true;
    this.endWait?.();
  }

  /** One frame at a time, so that a slow one never builds a queue. Only urgent ones come faster than the screen. */
  private async fetch(): Promise<void> {
    this.isFetching = true;
    try {
      while (this.isStale && this.viewport) {
        this.isStale = this.isUrgent = false;
        const awaiting = this.awaiting.splice(0);
        const { tab, state, bitmap, rule, script } = await this.worker.frame(this.viewport, this.follows);
        batch(() => {
          if (rule) this.rule.value = rule;
          if (script !== undefined) this.script.value = script;
          if (tab !== this.tab.value) this.onTab?.(tab, state);
          [this.tab.value, this.state.value, this.bitmap.value] = [tab, state, bitmap];
        });
        for (const resolve of awaiting) resolve();
        this.isStale ||= 'isFatePending' in state && state.isFatePending === true;
        if (this.isUrgent) continue;
        await new Promise<void>((resume) => {
          this.endWait = resume;
          requestAnimationFrame(() => resume());
        });
      }
    } finally {
      this.isFetching = false;
    }
  }
}
