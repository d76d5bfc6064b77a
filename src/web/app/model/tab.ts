// What a tab remembers across its reloads. A duplicated tab gets a copy, taken while `isHandedOver` is false.
import { HEXAGONAL, SQUARE } from '../../render/lattice.ts';
import type { RecordIds } from '../../storage/autosave.ts';
import type { PageView } from './view.ts';

/** This is a stored form. */
interface Stored {
  readonly place: RecordIds;
  /** The pattern from `life web FILE` that this tab has opened already. */
  readonly offer: string | undefined;
  /** Whether the page that wrote to `place` has gone. */
  readonly isHandedOver: boolean;
  readonly view: {
    readonly x: string;
    readonly y: string;
    readonly zoom: number;
    readonly isHexagonal?: boolean;
  };
}

export class TabStorage {
  private readonly key = `zivot tab 1 ${location.pathname.replace(/index\.html$/, '')}`;
  /** As the page before this one left it. */
  readonly previous = this.read();
  private readonly view: PageView;
  private present: Pick<Stored, 'place' | 'offer'> | undefined;

  constructor(view: PageView, signal: AbortSignal) {
    this.view = view;
    addEventListener('pagehide', () => this.write(true), { signal });
    addEventListener('pageshow', () => this.write(false), { signal });
  }

  remember(place: RecordIds, offer: string | undefined): void {
    if (this.present?.place.id === place.id && this.present.offer === offer) return;
    this.present = { place, offer };
    this.write(false);
  }

  restoreView(): void {
    if (!this.previous) return;
    const { x, y, zoom, isHexagonal } = this.previous.view;
    this.view.aim.value = {
      camera: { x: BigInt(x), y: BigInt(y), zoom },
      lattice: isHexagonal ? HEXAGONAL : SQUARE,
    };
  }

  private read(): Stored | undefined {
    try {
      return (JSON.parse(sessionStorage.getItem(this.key) ?? 'null') as Stored | null) ?? undefined;
    } catch {
      return undefined;
    }
  }

  private write(isHandedOver: boolean): void {
    if (!this.present) return;
    const { camera, lattice } = this.view.aim.peek();
    const view = {
      x: String(camera.x),
      y: String(camera.y),
      zoom: camera.zoom,
      isHexagonal: lattice.isHexagonal,
    };
    try {
      sessionStorage.setItem(
        this.key,
        JSON.stringify({ ...this.present, isHandedOver, view } satisfies Stored),
      );
    } catch {
      // A reload is then as a new tab, and shows the newest document.
    }
  }
}
