import { computed, type ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { EditorState } from '../../../core/editor/state.ts';
import { ruleColours } from '../../../core/render/colours.ts';
import { readPalette } from '../../render/palette.ts';
import { openWorkerSession } from '../../session/session.ts';
import { capitalised } from '../../util/wording.ts';
import { PageTabs } from '../tabs/page-tabs.ts';
import { PageClipboard } from './clipboard.ts';
import type { PageControls } from './controls.ts';
import { PageCursor } from './cursor.ts';
import { PageFiles } from './files.ts';
import { Notices } from './notices.ts';
import { Panels } from './panels.ts';
import { preference } from './preferences.ts';
import { applyTheme } from './theme.ts';
import { PageView } from './view.ts';

type Fact = boolean | number | bigint | string | undefined;

/**
 * A session, and all the signals of its page. `session`, `frames` and `view` always stand for the shown tab.
 * Disposing of the session ends it.
 */
export class App implements PageControls {
  readonly notices = new Notices();
  readonly session = openWorkerSession((error) => this.notices.showError(error));
  readonly frames = this.session.frames;
  readonly view = new PageView(this.frames);
  readonly cursor = new PageCursor(this.session, this.view);
  readonly clipboard: PageClipboard = new PageClipboard(this);
  readonly tabs: PageTabs = new PageTabs(this);
  readonly files: PageFiles = new PageFiles(this);
  readonly panels = new Panels();
  readonly chosenTheme = preference('theme', ['system', 'light', 'dark']);
  readonly theme = applyTheme(this.chosenTheme, this.session.lifetime);
  readonly palette = computed(() => this.theme.value && readPalette(ruleColours(this.frames.rule.value)));
  /** The element that takes the keys. */
  board: HTMLElement | undefined;
  /** The number of a state to draw with, as far as it has been typed, and when. */
  typedState = { digits: '', at: 0 };

  attempt(action: unknown): void {
    Promise.resolve(action).catch((error: unknown) => this.notices.showError(error));
  }

  warn(message: string): void {
    this.notices.show(capitalised(message), 'problem');
  }

  focusBoard(): void {
    this.board?.focus({ preventScroll: true });
  }

  /** One fact of the state. Its readers hear only of changes to that fact, and not of every frame. */
  derive<Value extends Fact>(read: (state: EditorState) => Value): ReadonlySignal<Value | undefined> {
    return computed(() => this.frames.state.value && read(this.frames.state.value));
  }
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('there is no AppContext above this component');
  return app;
}

/** As `App.derive`. Only the first render's `read` is used. */
export function useDerived<Value extends Fact>(
  read: (state: EditorState) => Value,
): ReadonlySignal<Value | undefined> {
  const app = useApp();
  return useMemo(() => app.derive(read), [app]);
}
