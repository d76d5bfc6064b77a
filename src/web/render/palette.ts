import { ageColours } from '../../core/ages/ages.ts';
import { coloursOnGround, mix, type Rgb, type RuleColours } from '../../core/render/colours.ts';
import { shadingOf } from '../../core/render/contrast.ts';
import { AGE_OFFSET, type Bitmap, GHOST, SHADES, SOLID } from './bitmap.ts';

export interface Palette {
  readonly cell: string;
  readonly accent: string;
  readonly found: string;
  readonly beyond: string;
  readonly ground: string;
  /** A colour for each state. */
  readonly states: readonly string[];
  /** Red, green, blue and alpha for each of a bitmap's tints. */
  coloursOf(bitmap: Bitmap): Uint8Array<ArrayBuffer>;
}

const GHOST_STRENGTH = 0.7;

/** A rule's colours in the present theme, which the style sheet owns. */
export function readPalette(rule: RuleColours, within: Element = document.documentElement): Palette {
  const style = getComputedStyle(within);
  const [ground, cell, accent, found, beyond] = ['ground', 'cell', 'accent', 'found', 'beyond'].map((name) =>
    style.getPropertyValue(`--${name}`).trim(),
  );
  const states = coloursOnGround(rule, rgbOf(ground), rgbOf(cell));
  const [dead, alive] = states;
  const ghosts = states.with(1, rgbOf(accent));
  let [plain, aged]: (Uint8Array<ArrayBuffer> | undefined)[] = [];
  return {
    ground,
    cell,
    accent,
    found,
    beyond,
    states: states.map((colour) => `rgb(${colour.join()})`),
    coloursOf: ({ hasAges }) =>
      hasAges
        ? (aged ??= tintColours([dead, alive, ...ageColours(dead, alive).slice(2 - AGE_OFFSET)], ghosts))
        : (plain ??= tintColours(states, ghosts)),
  };
}

/** A row of shades for each colour. The first two are those of dead and of live cells. */
function tintColours(colours: readonly Rgb[], ghosts: readonly Rgb[]): Uint8Array<ArrayBuffer> {
  const [ground, ink] = colours;
  const table = new Uint8Array(colours.length * SHADES * 4).fill(255);
  for (const [row, colour] of colours.entries()) {
    const set = (shade: number, shown: Rgb): void => table.set(shown, 4 * (row * SHADES + shade));
    const { faintest, densest } =
      row === 0 ? { faintest: ground, densest: ground } : shadingOf(colour, ground, ink);
    for (let shade = 0; shade < SOLID; shade++) set(shade, mix(faintest, densest, shade / (SOLID - 1)));
    set(SOLID, colour);
    set(GHOST, mix(ground, ghosts[row] ?? colour, GHOST_STRENGTH));
  }
  return table;
}

function rgbOf(hex: string): Rgb {
  const channel = (at: number): number => parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}
