import { DISPLAY_HEIGHT, DISPLAY_WIDTH } from '../../nokia/pcd8544.ts';
import { ASCII, brailleOf, HALVES, UNICODE } from '../drawing/looks.ts';
import type { Canvas } from '../tty/canvas.ts';
import { background, DIM, foreground } from '../tty/ink.ts';

const GLASS = foreground(235) | background(151);
const ASCII_HALVES = ` '.#`;

/** A way to draw the display: the pixels in one character, and the character for them. */
interface Scale {
  readonly width: number;
  readonly height: number;
  readonly glyph: (isDark: (x: number, y: number) => number) => string;
}

/** Draws the display in the middle of the top `rows` rows: as large as fits, and every pixel where that can be. */
export function drawGlass(canvas: Canvas, rows: number, pixels: Uint8Array): void {
  const { unicode } = canvas.capabilities;
  const { width, height, glyph } = scaleFor(
    canvas.columns >= DISPLAY_WIDTH && rows >= DISPLAY_HEIGHT / 2,
    unicode,
  );
  const [across, down] = [DISPLAY_WIDTH / width, DISPLAY_HEIGHT / height];
  const [left, top] = [Math.max(0, (canvas.columns - across) >> 1), Math.max(0, (rows - down) >> 1)];
  const edge = { left: left - 1, top: top - 1, right: left + across, bottom: top + down };
  canvas.drawOutline(edge, (unicode ? UNICODE : ASCII).outline, DIM);
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      const corner = row * height * DISPLAY_WIDTH + column * width;
      canvas.put(
        left + column,
        top + row,
        glyph((x, y) => pixels[corner + y * DISPLAY_WIDTH + x]),
        GLASS,
      );
    }
  }
}

function scaleFor(hasRoom: boolean, unicode: boolean): Scale {
  const halves = unicode ? HALVES : ASCII_HALVES;
  if (hasRoom) return { width: 1, height: 2, glyph: (isDark) => halves[isDark(0, 0) + 2 * isDark(0, 1)] };
  if (unicode) return { width: 2, height: 4, glyph: brailleOf };
  // One pixel of each cell: the board is whole, but captions cannot be read.
  return { width: 2, height: 4, glyph: (isDark) => halves[isDark(0, 0) + 2 * isDark(0, 2)] };
}
