// The viewer's elements. None is made from markup, and its style sheet needs no `style-src`.
import COLOURS from '../colours.css?inline';
import STYLE from './viewer.css?inline';

/** Each has a name, the path of its icon in a 24×24 square, and its keys, which are the editor's. */
export const BUTTONS = {
  reset: ['Reset', 'M6 5v14M19 5v14l-10-7z', 'Home'],
  play: ['Play', 'M7 4v16l13-8z', 'Enter'],
  step: ['Step', 'M18 5v14M5 5v14l10-7z', ' '],
  slower: ['Slower', 'M11 7l-5 5 5 5M18 7l-5 5 5 5', '-'],
  faster: ['Faster', 'M13 7l5 5-5 5M6 7l5 5-5 5', '+', '='],
  zoomOut: ['Zoom out', 'M4 11a7 7 0 1 0 14 0a7 7 0 1 0-14 0M16 16l5 5M8 11h6', '['],
  zoomIn: ['Zoom in', 'M4 11a7 7 0 1 0 14 0a7 7 0 1 0-14 0M16 16l5 5M8 11h6M11 8v6', ']'],
  fit: ['Fit', 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M10 10h4v4h-4z', 'f'],
  copy: ['Copy as RLE', 'M9 9h11v11H9zM5 15H4V4h11v1', 'c'],
  edit: ['Open in the editor', 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4', 'e'],
  fullScreen: ['Full screen', 'M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6', 'F'],
} as const;

export type ButtonName = keyof typeof BUTTONS;

const PAUSE = ['Pause', 'M7 5h3v14H7zM14 5h3v14h-3z'] as const;
const SVG = 'http://www.w3.org/2000/svg';
let sheet: CSSStyleSheet | undefined;

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function setLook(button: HTMLButtonElement, [label, outline]: readonly string[]): void {
  if (button.title === label) return;
  const [icon, path] = [document.createElementNS(SVG, 'svg'), document.createElementNS(SVG, 'path')];
  icon.setAttribute('viewBox', '0 0 24 24');
  icon.setAttribute('aria-hidden', 'true');
  path.setAttribute('d', outline);
  icon.append(path);
  button.title = label;
  button.setAttribute('aria-label', label);
  button.replaceChildren(icon);
}

export class Face {
  readonly board = make('div', {
    class: 'board',
    role: 'application',
    tabindex: '0',
    'data-testid': 'board',
  });
  /** Why there is no pattern, or why it has stopped. */
  readonly problem = make('p', { class: 'problem', role: 'alert' });
  readonly news = make('p', { class: 'news', role: 'status' });
  /** Holds the RLE where the clipboard is closed. */
  readonly copied = make('textarea', { readonly: '', hidden: '', 'aria-label': 'RLE' });
  readonly speed = make('span', { class: 'speed' });
  readonly generation = make('b', { 'data-testid': 'generation' });
  readonly population = make('b', { 'data-testid': 'population' });
  /** It has the page's own text colour, and tells of any change to that. */
  readonly probe = make('span', { class: 'probe' });
  readonly buttons: Record<ButtonName, HTMLButtonElement>;
  readonly frame: HTMLElement;

  constructor(root: ShadowRoot, onPress: (name: ButtonName) => void) {
    const entries = Object.entries(BUTTONS).map(([name, look]) => {
      const button = make('button', { type: 'button', class: name });
      setLook(button, look);
      button.addEventListener('click', ({ detail: clicks }) => {
        // After a click, Enter and Space stay the board's.
        if (clicks > 0) this.board.focus({ preventScroll: true });
        onPress(name as ButtonName);
      });
      return [name, button];
    });
    const all = (this.buttons = Object.fromEntries(entries) as Face['buttons']);
    const counts = make(
      'span',
      { class: 'counts' },
      make('span', {}, 'Gen', make('span', { class: 'long' }, 'eration'), ' ', this.generation),
      make('span', {}, 'Pop', make('span', { class: 'long' }, 'ulation'), ' ', this.population),
    );
    this.frame = make(
      'div',
      { class: 'frame themed' },
      make('div', { class: 'stage' }, this.board, this.problem, this.news, this.copied),
      make(
        'div',
        { class: 'bar' },
        make('span', {}, all.reset, all.play, all.step),
        make('span', { class: 'speeds' }, all.slower, this.speed, all.faster),
        counts,
        make(
          'span',
          { class: 'looks' },
          all.zoomOut,
          all.zoomIn,
          all.fit,
          all.copy,
          all.edit,
          all.fullScreen,
        ),
      ),
    );
    this.copied.addEventListener('blur', () => (this.copied.hidden = true));
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(COLOURS + STYLE);
    root.adoptedStyleSheets = [sheet];
  }

  showPlaying(isPlaying: boolean): void {
    setLook(this.buttons.play, isPlaying ? PAUSE : BUTTONS.play);
  }
}
