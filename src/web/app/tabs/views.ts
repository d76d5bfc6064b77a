import type { EditorState } from '../../../core/editor/state.ts';
import type { Script } from '../../../core/playback/script.ts';
import { HEXAGONAL, SQUARE } from '../../render/lattice.ts';
import type { RememberedView } from '../model/tab.ts';
import type { PageView } from '../model/view.ts';

interface TabView {
  readonly aim: PageView['aim']['value'];
  readonly followsUpTo?: number | undefined;
  readonly isPanning?: boolean;
}

/** The page has one view. This keeps how each tab that is out of sight left it. */
export class TabViews {
  private readonly view: PageView;
  private readonly hidden = new Map<number, TabView>();
  private shownKey: number | undefined;

  constructor(view: PageView) {
    this.view = view;
  }

  /** A tab that is shown for the first time is fitted, or else aimed by `script`. Returns whether it is such a tab. */
  show(key: number, state: EditorState, script: Script | null): boolean {
    const { view, hidden, shownKey } = this;
    const { aim, followsUpTo, isPanning } = view;
    if (shownKey !== undefined)
      hidden.set(shownKey, { aim: aim.value, followsUpTo, isPanning: isPanning.value });
    const own = hidden.get(key);
    this.shownKey = key;
    [view.followsUpTo, isPanning.value] = [own?.followsUpTo, own?.isPanning ?? false];
    if (own) aim.value = own.aim;
    view.update(state);
    if (own) return false;
    view.start(script);
    // The row of tabs may have just come, and taken some of the board's room.
    const [fitted, size] = [aim.value, view.hostSize.value];
    const refit = (): void => {
      if (aim.value === fitted && view.hostSize.value !== size && state.box) view.start(script);
    };
    requestAnimationFrame(() => requestAnimationFrame(refit));
    return true;
  }

  remembered(key: number): RememberedView | undefined {
    const aim = key === this.shownKey ? this.view.aim.peek() : this.hidden.get(key)?.aim;
    if (!aim) return undefined;
    const { x, y, zoom } = aim.camera;
    return { x: String(x), y: String(y), zoom, isHexagonal: aim.lattice.isHexagonal };
  }

  restore(key: number, { x, y, zoom, isHexagonal }: RememberedView): void {
    const camera = { x: BigInt(x), y: BigInt(y), zoom };
    this.hidden.set(key, { aim: { camera, lattice: isHexagonal ? HEXAGONAL : SQUARE } });
  }
}
