import { signal } from '@preact/signals';
import { printable } from '../../../core/util/text.ts';
import { NOT_FETCHED } from '../../util/lazy.ts';
import { capitalised, messageOf } from '../../util/wording.ts';

/** An action, shown as a button. */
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

export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  /** Without its server or a service worker, a reload would put the browser's error page in the editor's place. */
  readonly reload: Offer = {
    label: 'Reload',
    action: () =>
      navigator.serviceWorker?.controller
        ? location.reload()
        : void fetch(location.pathname, { method: 'HEAD', cache: 'no-store' }).then(
            () => location.reload(),
            () =>
              this.show(
                'The server does not answer. If “life web” has stopped, start it again first.',
                'problem',
              ),
          ),
  };

  /** One with offers stays until it is dismissed, and the others time out. Returns a way to take it back. */
  show(text: string, kind: Notice['kind'] = 'news', ...offers: Offer[]): () => void {
    const notice = { text: printable(text), kind, offers };
    const all = [...this.shown.peek().filter((shown) => shown.text !== notice.text), notice];
    const dropped = all.filter((shown) => shown.offers.length === 0).slice(0, -MOST_PASSING);
    this.shown.value = all.filter((shown) => !dropped.includes(shown));
    if (kind !== 'stoppage' && offers.length === 0) setTimeout(() => this.dismiss(notice), SHOWN_MS[kind]);
    return () => this.dismiss(notice);
  }

  showError(error: unknown): void {
    const message = messageOf(error);
    this.show(capitalised(message), 'problem', ...(message === NOT_FETCHED ? [this.reload] : []));
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.peek().filter((shown) => shown !== notice);
  }
}
