import { signal } from '@preact/signals';
import { printable } from '../core/util/text.ts';
import { NOT_FETCHED } from './lazy.ts';
import { capitalised, messageOf } from './wording.ts';

/** A way on, shown as a button. */
export interface Offer {
  readonly label: string;
  readonly action: () => void;
}

export interface Notice {
  readonly text: string;
  /** A stoppage leaves nothing else to do on the page, so only its sender takes it away. */
  readonly kind: 'news' | 'problem' | 'stoppage';
  readonly offers: readonly Offer[];
}

const SHOWN_MS = { news: 4000, problem: 12_000 };
const MOST_PASSING = 3;

export const notices = signal<readonly Notice[]>([]);

/** One that offers a way on stays until it is dismissed, and the others pass. Returns a way to take it back. */
export function notify(text: string, kind: Notice['kind'] = 'news', ...offers: Offer[]): () => void {
  const notice = { text: printable(text), kind, offers };
  const all = [...notices.peek().filter((shown) => shown.text !== notice.text), notice];
  const crowdedOut = all.filter((shown) => shown.offers.length === 0).slice(0, -MOST_PASSING);
  notices.value = all.filter((shown) => !crowdedOut.includes(shown));
  if (kind !== 'stoppage' && offers.length === 0) setTimeout(() => dismiss(notice), SHOWN_MS[kind]);
  return () => dismiss(notice);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((shown) => shown !== notice);
}

/** Lets an action run on, and tells the user if it fails. */
export function attempt(action: Promise<unknown>): void {
  action.catch((error: unknown) => {
    const message = messageOf(error);
    notify(capitalised(message), 'problem', ...(message === NOT_FETCHED ? [RELOAD] : []));
  });
}

/** Without its server, a reload would put the browser's error page in the editor's place. */
export const RELOAD: Offer = {
  label: 'Reload',
  action: () =>
    void fetch(location.pathname, { method: 'HEAD', cache: 'no-store' }).then(
      () => location.reload(),
      () => notify('The server does not answer. If “life web” has stopped, start it again first.', 'problem'),
    ),
};
