import { expect, test } from 'vitest';
import { Raster } from '../../core/render/raster.ts';
import { parseRule } from '../../core/rules/parse.ts';
import { Canvas } from '../tty/canvas.ts';
import { background, DIM, foreground, PLAIN } from '../tty/ink.ts';
import { ASCII, UNICODE } from './looks.ts';
import { paletteOf } from './palette.ts';

const [AMBER, RED, GREEN] = [214, 167, 35];
const MAGNIFICATIONS = { ascii: 1, braille: 1, halves: 2, blocks: 4 };

// The states are the rows of one character.
test.each([
  ['blocks', true, 'Star Wars', '2', '█', foreground(AMBER)],
  ['blocks', false, 'Star Wars', '2', '▒', PLAIN],
  ['blocks', false, 'LifeHistory', '3', '█', PLAIN],
  ['halves', true, 'Star Wars', '1 1', '█', PLAIN],
  ['halves', true, 'Star Wars', '0 3', '▄', foreground(RED)],
  ['halves', true, 'Star Wars', '2 1', '▄', background(AMBER)],
  ['halves', true, 'Star Wars', '2 3', '▀', foreground(AMBER) | background(RED)],
  ['halves', false, 'Star Wars', '1 2', '▀', PLAIN],
  ['halves', false, 'Star Wars', '3 2', '█', DIM],
  ['braille', true, 'Star Wars', '12 33 00 01', '⢁', PLAIN],
  ['braille', true, 'Star Wars', '32 00 00 00', '⠉', foreground(AMBER)],
  ['braille', false, 'Star Wars', '32 00 00 00', '⠉', DIM],
  ['braille', true, 'LifeHistory', '32 22 22 22', '⠁', foreground(GREEN)],
  ['ascii', true, 'Star Wars', '3', '+', foreground(RED)],
  ['ascii', false, 'LifeHistory', '5', '#', PLAIN],
] as const)('in %s, with colour %s, %s shows %j as %s', (look, colour, rule, states, glyph, ink) => {
  const rows = states.split(' ');
  const viewport = { left: 0n, top: 0n, width: rows[0].length, height: rows.length, zoom: 0 };
  const raster = new Raster(viewport);
  raster.states.set(Array.from(rows.join(''), Number));
  const canvas = new Canvas(1, 1, { unicode: true, colour });
  const projection = { viewport, magnification: MAGNIFICATIONS[look], hidden: { x: 0, y: 0 } };
  (look === 'ascii' ? ASCII : UNICODE).draw(
    canvas,
    1,
    raster,
    projection,
    paletteOf(parseRule(rule), colour),
  );
  expect([canvas.glyphs[0], canvas.inks[0]]).toEqual([glyph, ink]);
});
