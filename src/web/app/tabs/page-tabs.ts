import { computed, effect, signal } from '@preact/signals';
import { proxy } from 'comlink';
import { printable, quote } from '../../../core/util/text.ts';
import { prefersStillness } from '../../util/motion.ts';
import { messageOf } from '../../util/wording.ts';
import type { TabStatus } from '../../worker/tab.ts';
import type { TabsNews } from '../../worker/tabs.ts';
import type { App } from '../model/app.ts';
import { type Remembered, TabStorage } from '../model/tab.ts';
import { TabViews } from './views.ts';

/** The page's side of the tabs: showing and closing them, and bringing them back after a reload. */
export class PageTabs {
  readonly all = signal<readonly TabStatus[]>([]);
  /** While tabs are being brought back, it is how many there were. */
  readonly count = computed(
    () => (this.isResuming.value ? (this.previous?.tabs ?? []) : this.all.value).length,
  );
  /** The one that the board shows. */
  readonly shown = computed(() => this.all.value.find(({ key }) => key === this.app.frames.tab.value));
  /** The pattern from `life web FILE` that has been opened here already. */
  readonly openedOffer = signal<string | undefined>(undefined);
  /** As the page before a reload left them. */
  readonly previous: Remembered | undefined;

  private readonly app: App;
  private readonly views: TabViews;
  private readonly storage: TabStorage;
  private readonly hasChanged = signal(false);
  private readonly isResuming = signal(false);

  constructor(app: App) {
    this.app = app;
    this.views = new TabViews(app.view);
    this.storage = new TabStorage(() => this.describe(), app.session.lifetime);
    this.previous = this.storage.previous;
    this.openedOffer.value = this.previous?.offer;
    this.isResuming.value = this.previous !== undefined;
    app.frames.onTab = (key, state) => {
      app.cursor.cell = app.cursor.pointed.value = undefined;
      app.panels.foundBoxes.value = [];
      // What has been run or changed, or has come back after a reload, is the user's and no longer its author's.
      const isAsWritten = key > 0 && state.generation === state.firstGeneration && state.editVersion === 0;
      const script = isAsWritten ? app.frames.script.peek() : null;
      if (this.views.show(key, state, script) && script?.starts && !prefersStillness())
        app.attempt(app.session.run.togglePlaying());
      // The worker's very first frame may be of the blank tab that it starts with.
      if (app.frames.tab.value !== undefined) app.files.opening.value = undefined;
    };
  }

  /** Call once. */
  async watch(): Promise<void> {
    effect(() => this.storage.write());
    const first = await this.app.session.tabs.watch(proxy((news) => this.hear(news)));
    if (!this.hasChanged.value) this.all.value = [first];
  }

  /** Only the shown tab is loaded. */
  async resume({ tabs: former, shown, isHandedOver }: Remembered): Promise<void> {
    const { session, files } = this.app;
    const tabs = former.map((tab, at) => ({ ...tab, key: -1 - at }));
    try {
      for (const { key, view } of tabs) if (view && isHandedOver) this.views.restore(key, view);
      const { deleted, errors } = await files.wait(
        'your work',
        session.tabs.resume(tabs, shown, isHandedOver),
      );
      for (const at of deleted) this.tell(`${quote(labelOf(tabs[at]))} has been deleted in another window.`);
      errors.forEach(this.reportUnopened);
    } finally {
      this.isResuming.value = false;
    }
  }

  show(key: number): Promise<boolean> {
    return this.app.files.open('That tab', this.app.session.tabs.show(key));
  }

  showNext(steps: number): Promise<boolean> {
    return this.app.files.open('That tab', this.app.session.tabs.showNext(steps));
  }

  /** By default the shown tab. It asks first if the document could not be stored. */
  async close(key?: number, isConfirmed = false): Promise<void> {
    const { session, files, panels } = this.app;
    const unsaved = await files.wait('the next tab', session.tabs.close(key, isConfirmed));
    if (unsaved !== undefined && (await this.show(unsaved))) panels.dialog.value = { name: 'close' };
  }

  readonly reportUnopened = (error: unknown): void => {
    this.app.warn(`Your last work did not open, and is left as it was: ${messageOf(error)}.`);
  };

  private hear({ keys, changed, savedAgain }: TabsNews): void {
    const known = new Map([...this.all.value, ...changed].map((tab) => [tab.key, tab]));
    this.all.value = keys.flatMap((key) => known.get(key) ?? []);
    this.hasChanged.value = true;
    for (const tab of savedAgain)
      this.tell(
        `${quote(labelOf(tab))} was deleted in another window. It is open here, so it is being kept.`,
      );
  }

  /** The offer makes it stay until it is seen. */
  private tell(text: string): void {
    const { notices, panels } = this.app;
    const action = (): void => void (panels.dialog.value = { name: 'earlier' });
    notices.show(text, 'problem', { label: 'Earlier work…', action });
  }

  private describe(): Omit<Remembered, 'isHandedOver'> | undefined {
    const [all, shown, offer] = [this.all.value, this.shown.value, this.openedOffer.value];
    if (this.isResuming.value || !this.hasChanged.value) return undefined;
    const tabs = all.map(({ key, number, title, ids, recordId }) => ({
      place: ids,
      number,
      title: labelOf({ title, number }),
      isKept: recordId !== undefined,
      view: this.views.remembered(key),
    }));
    return { tabs, shown: shown ? all.indexOf(shown) : all.length - 1, offer };
  }
}

/** A name may be megabytes long. */
const LONGEST_LABEL = 200;

export function labelOf({ title, number }: Pick<TabStatus, 'title' | 'number'>): string {
  return printable(title.slice(0, LONGEST_LABEL)).trim() || (number > 1 ? `Untitled ${number}` : 'Untitled');
}

export function isAtRisk({ failure, isSaved }: TabStatus): boolean {
  return failure !== undefined && !isSaved;
}
