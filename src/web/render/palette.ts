import { mix, type Rgb, stateColours } from '../../core/render/colours.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { GHOST, MAX_SHADE, SHADES } from './bitmap.ts';

export interface Palette {
  readonly cell: string;
  readonly accent: string;
  readonly found: string;
  readonly beyond: string;
  readonly ground: string;
  /** A colour for each state. */
  readonly states: readonly string[];
  /** Red, green, blue and alpha for each of a bitmap's tints. */
  readonly colours: Uint8Array<ArrayBuffer>;
}

const GHOST_STRENGTH = 0.7;

/** A rule's colours in the present theme, which the style sheet owns. */
export function readPalette(rule: Rule): Palette {
  const style = getComputedStyle(document.documentElement);
  const [ground, cell, accent, found, beyond] = ['ground', 'cell', 'accent', 'found', 'beyond'].map((name) =>
    style.getPropertyValue(`--${name}`).trim(),
  );
  const states = stateColours(rule, rgbOf(ground), rgbOf(cell));
  const colours = new Uint8Array(states.length * SHADES * 4).fill(255);
  for (const [state, colour] of states.entries()) {
    const tint = (shade: number, full: Rgb, strength: number): void =>
      colours.set(mix(states[0], full, strength), 4 * (state * SHADES + shade));
    for (let shade = 0; shade <= MAX_SHADE; shade++) tint(shade, colour, shade / MAX_SHADE);
    tint(GHOST, state === 1 ? rgbOf(accent) : colour, GHOST_STRENGTH);
  }
  return {
    ground,
    cell,
    accent,
    found,
    beyond,
    states: states.map((colour) => `rgb(${colour.join()})`),
    colours,
  };
}

function rgbOf(hex: string): Rgb {
  const channel = (at: number): number => parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}
