// The types of `zivot/viewer`. Whatever is listed here keeps working in every later release.

/** `<life-viewer>`. Once it is on a page, its methods wait for the pattern. A problem with that is shown, and rejects nothing. */
export interface LifeViewerElement extends HTMLElement {
  src: string;
  autoplay: boolean;
  /** Both are 0 until the pattern is open, and lose their last digits past 2^53. */
  readonly generation: number;
  readonly population: number;
  /** It runs only while it is in sight. */
  play(): Promise<void>;
  pause(): Promise<void>;
  /** Pauses, and resolves when `generation` and `population` are those after the step. */
  step(generations?: number | bigint): Promise<void>;
  reset(): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    'life-viewer': LifeViewerElement;
  }
}
