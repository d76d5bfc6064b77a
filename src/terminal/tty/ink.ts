/**
 * How a character is drawn, as one number. Combine inks with `|`.
 *
 *     bits 0-8    foreground: 0 for the terminal's own, else 1 + an index into its 256 colours
 *     bits 9-17   background, likewise
 *     bits 18-20  bold, dim, inverse
 */
export type Ink = number;

export const PLAIN: Ink = 0;
export const BOLD: Ink = 1 << 18;
export const DIM: Ink = 1 << 19;
export const INVERSE: Ink = 1 << 20;

export function foreground(colour: number): Ink {
  return colour + 1;
}

export function background(colour: number): Ink {
  return (colour + 1) << 9;
}

// Middle tones, which can be read on dark and on light ground.
export const ACCENT = foreground(32);
export const GOOD = foreground(35);
export const CAUTION = foreground(166);

export function foregroundOf(ink: Ink): Ink {
  return ink & 511;
}

/** The colour of the ink's background, as a foreground. */
export function backgroundOf(ink: Ink): Ink {
  return (ink >> 9) & 511;
}

/** The colour of the ink's foreground, as a background. */
export function asBackground(ink: Ink): Ink {
  return foregroundOf(ink) << 9;
}

/** Gives `colour` to what has none of its own. */
export function tinted(ink: Ink, colour: Ink): Ink {
  return foregroundOf(ink) ? ink : ink | colour;
}

export function withoutColour(ink: Ink): Ink {
  return ink & (BOLD | DIM | INVERSE);
}

/** The escape code that selects this ink, whatever was selected before. */
export function inkCode(ink: Ink): string {
  const [front, back] = [foregroundOf(ink), backgroundOf(ink)];
  const attributes = `${ink & BOLD ? ';1' : ''}${ink & DIM ? ';2' : ''}${ink & INVERSE ? ';7' : ''}`;
  return `\x1b[0${attributes}${front ? `;38;5;${front - 1}` : ''}${back ? `;48;5;${back - 1}` : ''}m`;
}
