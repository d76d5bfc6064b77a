import { effect, signal } from '@preact/signals-core';
import { describeSpeed } from '../../core/playback/speed.ts';
import { printable, shortCount } from '../../core/util/text.ts';
import { prefersStillness } from '../util/motion.ts';
import { messageOf } from '../util/wording.ts';
import { act, actionForKey } from './actions.ts';
import { type ButtonName, Face } from './face.ts';
import { attachGestures } from './gestures.ts';
import { attachPicture } from './picture.ts';
import { Showing } from './showing.ts';
import type { ViewerWorker } from './viewer-worker.ts';

const NEWS_MS = { passing: 2500, warning: 10_000 };
/** Nobody reads faster, and text costs more to draw than cells do. */
const COUNTS_MS = 140;
const KEYS_HINT = 'Enter plays, Space steps, the arrows pan, and ] and [ zoom.';

/** All that lies behind one element: it joins the face to a showing, and watches the page. */
export class Viewer {
  readonly element: HTMLElement;
  readonly face: Face;
  showing: Showing | undefined;
  private readonly worker: ViewerWorker;
  private readonly theme = signal('');
  private countsDueAt = 0;
  private newsTimer: number | undefined;

  constructor(element: HTMLElement, worker: ViewerWorker) {
    [this.element, this.worker] = [element, worker];
    const press = (name: ButtonName): void => void this.attempt((showing) => act(name, this, showing), true);
    const face = (this.face = new Face(element.attachShadow({ mode: 'open' }), press));
    face.probe.addEventListener('transitionend', () => this.readPage());
    face.frame.addEventListener('keydown', (event) => {
      const pressesButton = event.target !== face.board && ['Enter', ' '].includes(event.key);
      if (pressesButton || event.target === face.copied) return;
      const action = this.showing && actionForKey(event, this, this.showing);
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      void this.attempt(action, true);
    });
  }

  get isFullScreen(): boolean {
    return this.element.shadowRoot?.fullscreenElement === this.face.frame;
  }

  /** Starts afresh from the element's pattern. */
  open(): void {
    this.close();
    const { element, face } = this;
    if (!face.frame.parentNode) element.shadowRoot?.append(face.probe, face.frame);
    const showing: Showing = new Showing(element, this.worker, (error) => this.fail(showing, error));
    const { view, lifetime } = (this.showing = showing);
    face.problem.textContent = face.news.textContent = '';
    this.readPage();
    attachPicture(showing, face.board, this.theme);
    attachGestures(face.board, view, () => this.isFullScreen, lifetime);
    this.watchPage(showing);
    const endings = [effect(() => this.showState(showing)), effect(() => this.showNotes(showing))];
    lifetime.addEventListener('abort', () => endings.forEach((end) => end()));
    const isAsked = element.hasAttribute('autoplay');
    if (!prefersStillness())
      void this.attempt(() => showing.command((remote, id) => remote.autostart(id, isAsked)));
  }

  close(): void {
    this.showing?.end();
    this.showing = undefined;
    clearTimeout(this.newsTimer);
  }

  /** Shows the reason if it fails: for a moment where the pattern is open and `isPassing`, and otherwise for good. */
  async attempt(action: (showing: Showing) => unknown, isPassing = false): Promise<void> {
    const { showing } = this;
    try {
      if (showing) await action(showing);
    } catch (error) {
      if (isPassing && showing?.state.peek()) this.tell(messageOf(error), NEWS_MS.warning);
      else this.fail(showing, error);
    }
  }

  tell(text: string, ms = NEWS_MS.passing): void {
    clearTimeout(this.newsTimer);
    this.face.news.textContent = text;
    this.newsTimer = setTimeout(() => (this.face.news.textContent = ''), ms);
  }

  /** Light text means a dark page, however the page has come by its theme. */
  readPage(): void {
    const { element, face } = this;
    const given = element.getAttribute('theme');
    const theme =
      given === 'light' || given === 'dark'
        ? given
        : isLight(getComputedStyle(element).color)
          ? 'dark'
          : 'light';
    // The palette is read from the style, so that comes first.
    face.frame.dataset.theme = theme;
    this.theme.value = element.isConnected ? theme : '';
    face.buttons.edit.hidden = !element.getAttribute('editor');
    face.buttons.fullScreen.hidden = !document.fullscreenEnabled;
  }

  private fail(showing: Showing | undefined, error: unknown): void {
    if (showing !== this.showing) return;
    const message = messageOf(error);
    this.face.problem.textContent = /unsafe-eval|Content Security Policy|CSP/.test(message)
      ? "The page's Content-Security-Policy needs 'wasm-unsafe-eval' in script-src, and blob: in worker-src."
      : message;
  }

  private watchPage(showing: Showing): void {
    const [{ board }, { lifetime }] = [this.face, showing];
    let isInSight = false;
    const wake = (): void => void this.attempt(() => showing.setAwake(isInSight && !document.hidden));
    const sight = new IntersectionObserver((entries) => {
      isInSight = entries.at(-1)?.isIntersecting ?? false;
      this.readPage();
      wake();
    });
    const size = new ResizeObserver(() => {
      if (board.clientWidth > 0)
        showing.resize({ width: board.clientWidth, height: Math.max(1, board.clientHeight) });
    });
    for (const observer of [sight, size]) {
      observer.observe(board);
      lifetime.addEventListener('abort', () => observer.disconnect());
    }
    document.addEventListener('visibilitychange', wake, { signal: lifetime });
  }

  private showState({ state: { value: state } }: Showing): void {
    const { face } = this;
    const texts = state
      ? [shortCount(state.generation), shortCount(state.population), describeSpeed(state.speed)]
      : ['', '', ''];
    const isDue = !state?.isPlaying || performance.now() >= this.countsDueAt;
    if (isDue) this.countsDueAt = performance.now() + COUNTS_MS;
    for (const [at, field] of [face.generation, face.population, face.speed].entries())
      if ((isDue || field === face.speed) && field.textContent !== texts[at]) field.textContent = texts[at];
    if (face.buttons.play.disabled !== !state)
      for (const button of Object.values(face.buttons)) button.disabled = !state;
    face.showPlaying(state?.isPlaying ?? false);
    if (state) face.problem.textContent = state.error ? `It has stopped: ${state.error}.` : '';
  }

  private showNotes({ notes: { value } }: Showing): void {
    this.face.board.setAttribute(
      'aria-label',
      `${printable(value.name?.slice(0, 200) ?? 'A Life pattern')}. ${KEYS_HINT}`,
    );
    if (value.warnings.length > 0) this.tell(printable(value.warnings[0]), NEWS_MS.warning);
  }
}

let swatch: CanvasRenderingContext2D | null | undefined;

/** A canvas takes a colour in any notation. */
function isLight(colour: string): boolean {
  swatch ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!swatch) return false;
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = colour;
  swatch.fillRect(0, 0, 1, 1);
  const [red, green, blue] = swatch.getImageData(0, 0, 1, 1).data;
  return red + 2 * green + blue > 4 * 128;
}
