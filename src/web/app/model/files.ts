import { computed, effect, signal } from '@preact/signals';
import { proxy } from 'comlink';
import { COMMANDS } from '../../../core/editor/commands/commands.ts';
import { writePattern } from '../../../core/formats/write.ts';
import { printable } from '../../../core/util/text.ts';
import type { SaveStatus } from '../../storage/autosave.ts';
import { documentOf } from '../../storage/record.ts';
import { download, fileNameOf } from '../../util/download.ts';
import { messageOf } from '../../util/wording.ts';
import type { PageControls } from './controls.ts';
import { TabStorage } from './tab.ts';

const FAILURES = {
  full: 'The browser’s storage is full, so your work is not being kept.',
  unavailable: 'The browser’s storage is unavailable, so your work is not being kept.',
  'too-large': 'This generation is too large for the browser to keep. A reload brings back an earlier one.',
};
const MOST_WARNINGS = 2;
/** Anything else after the # is not ours. */
const LINK = /^#v\d/;

/** The page's side of the autosave: what it starts with, and opening other documents. */
export class PageFiles {
  readonly status = signal<SaveStatus | undefined>(undefined);
  readonly failureText = computed(() => this.status.value?.failure && FAILURES[this.status.value.failure]);
  /** The pattern's name, or else its file's, or else empty. */
  readonly title = computed(() =>
    printable(this.app.session.frames.state.value?.name ?? this.status.value?.fileName ?? ''),
  );

  private readonly app: PageControls;
  private readonly tab: TabStorage;
  /** `life web FILE` adds this tag to the page. */
  private readonly offerTag = document.querySelector<HTMLMetaElement>('meta[name="pattern"]');
  private readonly openedOffer = signal<string | undefined>(undefined);
  /** Takes back the last refusal, which would seem to be about the next file. */
  private withdrawRefusal: (() => void) | undefined;

  constructor(app: PageControls) {
    this.app = app;
    this.tab = new TabStorage(app.view, app.session.lifetime);
    this.openedOffer.value = this.tab.previous?.offer;
  }

  /** Call once. The page is marked busy until it shows what it starts with. */
  async start(): Promise<void> {
    const { app, status, title } = this;
    const { files, lifetime: signal } = app.session;
    document.body.ariaBusy = 'true';
    effect(() => status.value && this.tab.remember(status.value.ids, this.openedOffer.value));
    effect(() => void (document.title = title.value ? `${title.value} · Život` : 'Život'));
    addEventListener('hashchange', () => app.attempt(this.openLink()), { signal });
    addEventListener('beforeunload', (event) => this.isAtRisk && event.preventDefault(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && app.attempt(files.flush()), {
      signal,
    });
    try {
      await files.watch(proxy((news) => void (status.value = news)));
      await this.openFirst();
    } finally {
      document.body.ariaBusy = null;
    }
  }

  /** Needs no worker. */
  downloadUnsaved(): void {
    const { pattern } = documentOf(this.status.value?.unsaved);
    download(new Blob([writePattern(pattern, 'mc')]), fileNameOf(this.title.value, '.mc'));
  }

  openFile(file: File): Promise<boolean> {
    this.withdrawRefusal?.();
    return this.open('The file', this.app.session.files.openFile(file));
  }

  /** Tells the user of any warnings or refusal of `what`, fits it, and says whether it opened. */
  async open(what: string, opening: Promise<string[] | void>): Promise<boolean> {
    const { app, isAtRisk } = this;
    try {
      const warnings = (await opening) ?? [];
      if (isAtRisk) app.warn('The work before this one was not kept. Undo brings it back.');
      for (const warning of warnings.slice(0, MOST_WARNINGS)) app.notices.show(warning, 'problem');
      if (warnings.length > MOST_WARNINGS) app.warn(`More warnings: ${warnings.length - MOST_WARNINGS}.`);
      await COMMANDS.fit(app);
      return true;
    } catch (error) {
      this.withdrawRefusal = app.notices.show(`${what} did not open: ${messageOf(error)}`, 'problem');
      return false;
    }
  }

  private get isAtRisk(): boolean {
    return this.failureText.value !== undefined && !this.status.value?.isSaved;
  }

  private async openFirst(): Promise<void> {
    const { offerTag } = this;
    if (await this.openLink()) return;
    if (offerTag && offerTag.content !== this.openedOffer.value && (await this.openOffer(offerTag))) return;
    if (await this.resume()) return;
    if (offerTag) await this.openOffer(offerTag);
  }

  private async resume(): Promise<boolean> {
    const { place, isHandedOver = false } = this.tab.previous ?? {};
    try {
      const isFound = await this.app.session.files.resume(place, isHandedOver);
      if (isFound && isHandedOver) this.tab.restoreView();
      else if (isFound) await COMMANDS.fit(this.app);
      return isFound;
    } catch (error) {
      this.app.warn(`Your last work did not open, and is left as it was: ${messageOf(error)}.`);
      return false;
    }
  }

  private openOffer({ content, dataset }: HTMLMetaElement): Promise<boolean> {
    const { files } = this.app.session;
    const opening = fetch(content).then(async (response) => {
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      await files.openOffer(await response.blob(), decodeURIComponent(dataset.file ?? ''));
      // Until it is saved, a reload must fetch it again.
      if (await files.flush()) this.openedOffer.value = content;
    });
    return this.open('The pattern', opening);
  }

  private async openLink(): Promise<boolean> {
    const [{ hash }, { files }] = [location, this.app.session];
    if (!LINK.test(hash)) return false;
    const isOpen = await this.open('The link', files.openLink(hash));
    if (isOpen) this.openedOffer.value = this.offerTag?.content;
    // Once the pattern is saved, a reload must show what has become of it.
    const isUsed = !isOpen || (await files.flush());
    if (isUsed && location.hash === hash) history.replaceState(null, '', location.pathname + location.search);
    return isOpen;
  }
}
