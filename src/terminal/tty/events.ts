// What a terminal's input is decoded into.

/** A press of a key. Keys have the names that browsers give them: `a`, `A`, `?`, ` `, `Enter`, `ArrowUp`. */
export interface KeyEvent {
  readonly kind: 'key';
  readonly key: string;
  readonly ctrl: boolean;
  readonly alt: boolean;
  /** False for a visible character, which shows Shift by itself. */
  readonly shift: boolean;
  /** Whether the terminal will tell of this key's release. */
  readonly reportsRelease: boolean;
}

/** Columns and rows count from 0. */
export interface MouseEvent {
  readonly kind: 'mouse';
  readonly action: 'press' | 'move' | 'release' | 'wheel-up' | 'wheel-down';
  readonly button: 'left' | 'middle' | 'right' | undefined;
  readonly column: number;
  readonly row: number;
}

/** What a terminal tells only when asked to. */
export type Report =
  | MouseEvent
  | { readonly kind: 'release'; readonly key: string }
  | { readonly kind: 'blur' }
  /** The text is undefined where it was longer than `LIMITS.pasteLength`. */
  | { readonly kind: 'paste'; readonly text: string | undefined };

export type InputEvent = KeyEvent | Report;
