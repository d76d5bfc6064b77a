import { signal } from '@preact/signals-core';
import type { Remote } from 'comlink';
import type { Camera, Size } from '../../core/editor/view/camera.ts';
import { PageView } from '../app/model/view.ts';
import { Frames } from '../session/frames.ts';
import type { PlayerState } from './player.ts';
import { ruleFileFor, sourceOf } from './source.ts';
import type { ViewerWorker } from './viewer-worker.ts';
import type { Look, Services, Source } from './worker.ts';

type Action<Result> = (remote: Remote<Services>, id: number) => Promise<Result>;

/** One pattern in one viewer: the page's side of a `Player`. It lasts until the element's pattern changes, or it is removed. */
export class Showing {
  readonly frames: Frames<PlayerState, Look>;
  readonly view: PageView;
  /** The latest, from a frame or from a command. */
  readonly state = signal<PlayerState | undefined>(undefined);
  readonly notes = signal<{ name: string | undefined; warnings: readonly string[] }>({
    name: undefined,
    warnings: [],
  });
  private readonly element: HTMLElement;
  private readonly worker: ViewerWorker;
  private readonly id: number;
  private readonly ending = new AbortController();
  private source: Promise<Source> | undefined;
  private opening: { readonly remote: Remote<Services>; readonly done: Promise<void> } | undefined;
  private isAwake = false;
  /** The first view's camera. */
  private aimed: Camera | undefined;

  constructor(element: HTMLElement, worker: ViewerWorker, onError: (error: unknown) => void) {
    [this.element, this.worker] = [element, worker];
    this.frames = new Frames<PlayerState, Look>(
      { frame: (viewport, follows) => this.call((remote, id) => remote.frame(id, viewport, follows)) },
      { states: 2, colours: [], lattice: 'square' },
      onError,
    );
    this.frames.state.subscribe((state) => state && (this.state.value = state));
    this.view = new PageView(this.frames);
    this.frames.onTab = (_, state) => this.aim(state);
    this.id = worker.join(() => this.frames.request());
  }

  /** Aborted by `end`. */
  get lifetime(): AbortSignal {
    return this.ending.signal;
  }

  end(): void {
    this.ending.abort();
    this.worker.leave(this.id);
  }

  /** Calls are made in order, once the pattern is open. */
  async call<Result>(action: Action<Result>): Promise<Result> {
    const source = await (this.source ??= sourceOf(this.element, this.lifetime));
    return this.worker.call(this.id, async (remote) => {
      if (this.opening?.remote !== remote) this.opening = { remote, done: this.open(remote, source) };
      await this.opening.done;
      return action(remote, this.id);
    });
  }

  async command(action: Action<PlayerState>): Promise<void> {
    this.state.value = await this.call(action);
    this.frames.request();
  }

  /** Back to the first generation and the first view. */
  async reset(): Promise<void> {
    await this.command((remote, id) => remote.reset(id));
    this.aim(this.state.value);
  }

  /** A view that has not moved is made afresh for the new size. */
  resize(size: Size): void {
    const isUnmoved = this.view.camera === this.aimed;
    this.view.resize(size);
    if (isUnmoved) this.aim(this.state.value);
  }

  setAwake(isAwake: boolean): Promise<void> {
    this.isAwake = isAwake;
    return this.command((remote, id) => remote.setAwake(id, isAwake));
  }

  /** Unless its script says where to look, a pattern that travels is kept in sight, as long as it fits. */
  private aim(state: PlayerState | undefined): void {
    const [{ view }, script] = [this, this.frames.script.peek()];
    if (!state || !script) return;
    view.update(state);
    view.start(script);
    if ((script.zoom ?? script.offset ?? script.loopAt) === undefined) view.followsUpTo ??= view.camera.zoom;
    this.aimed = view.camera;
  }

  /** In a worker that has replaced another, it goes on from where it was. */
  private async open(remote: Remote<Services>, source: Source): Promise<void> {
    const [{ id }, before, { ruleFiles }] = [this, this.state.peek(), source];
    let opened = await remote.open(id, source);
    while ('wantedRule' in opened) {
      ruleFiles.set(opened.wantedRule, await ruleFileFor(this.element, opened.wantedRule, this.lifetime));
      this.lifetime.throwIfAborted();
      opened = await remote.open(id, source);
    }
    this.notes.value = opened;
    if (!before) return void (this.state.value = opened.state);
    await remote.step(id, before.generation - opened.state.generation);
    await remote.changeSpeed(id, before.speedLevel);
    await remote.setAwake(id, this.isAwake);
    await remote.setPlaying(id, before.isPlaying);
  }
}
