// What the viewer's buttons and keys do.
import { LifeError } from '../../core/util/errors.ts';
import { writeLater } from '../util/clipboard.ts';
import { type ButtonName, BUTTONS } from './face.ts';
import type { Showing } from './showing.ts';
import type { Viewer } from './viewer.ts';

const ARROWS: Readonly<Record<string, readonly number[] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** In CSS pixels. */
const PAN_STEP = 48;
/** Those that a key which stays down does again and again. */
const REPEATING: readonly string[] = ['step', 'slower', 'faster', 'zoomOut', 'zoomIn'];

const ACTIONS: Record<ButtonName, (showing: Showing, viewer: Viewer) => unknown> = {
  play: (showing) => showing.command((remote, id) => remote.togglePlaying(id)),
  step: (showing) => showing.command((remote, id) => remote.step(id, 1n)),
  reset: (showing) => showing.reset(),
  slower: (showing) => showing.command((remote, id) => remote.changeSpeed(id, -1)),
  faster: (showing) => showing.command((remote, id) => remote.changeSpeed(id, 1)),
  zoomOut: ({ view }) => view.zoom(1),
  zoomIn: ({ view }) => view.zoom(-1),
  fit: ({ view }) => view.fit(),
  fullScreen: (_, viewer) =>
    viewer.isFullScreen ? document.exitFullscreen() : viewer.face.frame.requestFullscreen(),

  async copy(showing, viewer) {
    const coming = showing.call((remote, id) => remote.rle(id));
    const [value, isWritten] = await Promise.all([coming, writeLater(coming)]);
    if (isWritten) return viewer.tell('Copied as RLE.');
    const field = Object.assign(viewer.face.copied, { value, hidden: false });
    field.focus();
    field.select();
  },

  async edit(showing, { element }) {
    const address = new URL(element.getAttribute('editor') ?? '', element.baseURI);
    if (!/^https?:$/.test(address.protocol))
      throw new LifeError("the editor's address must begin with http: or https:");
    // A browser lets a window open only during the press, and the link comes later.
    const tab = open();
    if (!tab) throw new LifeError('the browser has blocked the new window');
    try {
      address.hash = await showing.call((remote, id) => remote.fragment(id));
      tab.opener = null;
      tab.location.replace(address);
    } catch (error) {
      tab.close();
      throw error;
    }
  },
};

export function act(name: ButtonName, viewer: Viewer, showing: Showing): unknown {
  return ACTIONS[name](showing, viewer);
}

/** Undefined for a key that is the page's. */
export function actionForKey(
  event: KeyboardEvent,
  viewer: Viewer,
  showing: Showing,
): (() => unknown) | undefined {
  const { key, ctrlKey, metaKey, altKey, repeat } = event;
  // On many keyboards, [ and ] need AltGr.
  if ((ctrlKey || metaKey || altKey) && !event.getModifierState('AltGraph')) return undefined;
  const arrow = ARROWS[key];
  if (arrow) return () => showing.view.pan(arrow[0] * PAN_STEP, arrow[1] * PAN_STEP);
  const name = (Object.keys(BUTTONS) as ButtonName[]).find((each) =>
    BUTTONS[each].slice(2).some((own) => own === key),
  );
  if (!name || viewer.face.buttons[name].hidden) return undefined;
  return () => (repeat && !REPEATING.includes(name) ? undefined : act(name, viewer, showing));
}
