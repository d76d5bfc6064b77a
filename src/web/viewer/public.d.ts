// The types of `zivot/viewer`. Whatever is listed here keeps working in every later release.

/** `<life-viewer>`. Its methods wait for the pattern, and never reject: a problem is shown in the viewer. */
export interface LifeViewerElement extends HTMLElement {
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
