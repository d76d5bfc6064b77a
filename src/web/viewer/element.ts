import { generationsOf } from '../../core/util/whole.ts';
import type { LifeViewerElement } from './public.d.ts';
import type { Showing } from './showing.ts';
import { ViewerWorker, type WorkerSources } from './viewer-worker.ts';
import { Viewer } from './viewer.ts';

const TAG = 'life-viewer';
/** Viewers open one after another, so that no frame of the page has to lay out more than a few. */
const TURN_MS = 6;

/** It does nothing a second time, nor on a server that renders the page. */
export function defineViewer(sources: WorkerSources): void {
  if (typeof customElements === 'undefined' || customElements.get(TAG)) return;
  let lastTurn = Promise.resolve();
  const worker = new ViewerWorker(sources);

  class LifeViewer extends HTMLElement implements LifeViewerElement {
    static readonly observedAttributes = ['src', 'rules', 'theme', 'editor'];
    readonly #viewer: Viewer = new Viewer(this, worker);
    readonly #textWatcher = new MutationObserver(() => this.hasAttribute('src') || this.#update(true));
    /** Resolves once the viewer has caught up with the element. */
    #updating: Promise<void> | undefined;
    #isStale = false;

    get src(): string {
      return this.getAttribute('src') ?? '';
    }

    set src(address: string) {
      this.setAttribute('src', address);
    }

    get autoplay(): boolean {
      return this.hasAttribute('autoplay');
    }

    set autoplay(isOn: boolean | '') {
      this.toggleAttribute('autoplay', isOn === '' || isOn);
    }

    get generation(): number {
      return Number(this.#viewer.showing?.state.peek()?.generation ?? 0);
    }

    get population(): number {
      return Number(this.#viewer.showing?.state.peek()?.population ?? 0);
    }

    play(): Promise<void> {
      return this.#attempt((showing) => showing.command((remote, id) => remote.setPlaying(id, true)));
    }

    pause(): Promise<void> {
      return this.#attempt((showing) => showing.command((remote, id) => remote.setPlaying(id, false)));
    }

    async step(generations: number | bigint = 1): Promise<void> {
      const count = generationsOf(generations, 'step');
      return this.#attempt((showing) => showing.command((remote, id) => remote.step(id, count)));
    }

    reset(): Promise<void> {
      return this.#attempt((showing) => showing.reset());
    }

    connectedCallback(): void {
      this.#textWatcher.observe(this, { childList: true, characterData: true, subtree: true });
      this.#update(false);
    }

    disconnectedCallback(): void {
      this.#update(false);
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null): void {
      if (before === now) return;
      if (name === 'src' || name === 'rules') this.#update(true);
      else this.#viewer.readPage();
    }

    async #attempt(action: (showing: Showing) => unknown): Promise<void> {
      if (this.#textWatcher.takeRecords().length > 0 && !this.hasAttribute('src')) this.#update(true);
      if (!this.#viewer.showing) this.#update(false);
      await this.#updating;
      return this.#viewer.attempt(action, true);
    }

    /** It waits, so that an element which is only moved runs on, and one that is being parsed has all its text. */
    #update(isStale: boolean): void {
      this.#isStale ||= isStale;
      this.#updating ??= this.#parsed().then(() => {
        if (!this.isConnected) this.#viewer.close();
        else if (this.#isStale || !this.#viewer.showing) this.#viewer.open();
        [this.#updating, this.#isStale] = [undefined, false];
      });
    }

    async #parsed(): Promise<void> {
      if (document.readyState === 'loading')
        await new Promise((resolve) =>
          document.addEventListener('DOMContentLoaded', resolve, { once: true }),
        );
      await (lastTurn = lastTurn.then(
        () => new Promise((resolve) => (document.hidden ? resolve() : setTimeout(resolve, TURN_MS))),
      ));
    }
  }

  customElements.define(TAG, LifeViewer);
}
