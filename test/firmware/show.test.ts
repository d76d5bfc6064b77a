// The real image, run in the emulator, with its frames decoded from the pins.
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GLYPH_WIDTH, glyphColumns } from '../../src/core/lettering/font.ts';
import { boardBox, type Edges } from '../../src/core/pattern/board.ts';
import type { Cells } from '../../src/core/cells/cells.ts';
import { createPattern } from '../../src/core/pattern/pattern.ts';
import { sameCells } from '../../src/core/cells/transform.ts';
import { seededRandom } from '../../src/core/util/random.ts';
import { SHOW_RULES } from '../../src/core/rules/names.ts';
import { parseRule } from '../../src/core/rules/parse.ts';
import { LIFE, countingRule, type Rule } from '../../src/core/rules/rule.ts';
import { Universe } from '../../src/core/engines/universe.ts';
import { NOKIA_BOARD } from '../../src/nokia/board.ts';
import { firmwareImage } from '../../src/nokia/image.ts';
import { fromIntelHex } from '../../src/nokia/intel-hex.ts';
import { DISPLAY_WIDTH } from '../../src/nokia/pcd8544.ts';
import { playingAt, type Settings, SHOW_EDGES, showFrom } from '../../src/nokia/settings.ts';
import { sketchFiles } from '../../src/nokia/sketch.ts';
import { DEFAULT_TUNING } from '../../src/nokia/tuning.ts';
import { buildWithArduino, buildWithGcc, cellsIn, folderOf, framesOf } from '../support/avr.ts';
import { coordinatesOf, soupIn } from '../support/pictures.ts';
import { lacks } from '../support/programs.ts';

const WHOLE_BOARD = boardBox({ ...NOKIA_BOARD, edges: 'plane' });

function soupSettings(rule: Rule, edges: Edges, seed = 0, density = 0.5): Settings {
  const cells = soupIn(WHOLE_BOARD, seed, density);
  return { ...DEFAULT_TUNING, intervalMs: 0, programme: { kind: 'pattern', cells, rule, edges } };
}

function expectReferenceRun(shown: Cells[], rule: Rule, edges: Edges): void {
  const pattern = createPattern({ cells: shown[0], rule, board: { ...NOKIA_BOARD, edges } });
  const reference = new Universe(pattern, { engine: 'reference' });
  for (const [generation, cells] of shown.entries()) {
    expect(sameCells(cells, reference.snapshot().cells), `${rule.text} ${edges} at ${generation}`).toBe(true);
    reference.advance();
  }
}

function expectPatternRuns(image: Uint8Array, { programme }: Settings, options = {}) {
  if (programme.kind !== 'pattern') throw new Error('a pattern is needed');
  const run = framesOf(image, 6, options);
  const shown = run.frames.map(({ pixels }) => cellsIn(pixels));
  expect(run.faults).toEqual([]);
  expect(coordinatesOf(shown[0])).toEqual(coordinatesOf(programme.cells));
  expectReferenceRun(shown, programme.rule, programme.edges);
  return run;
}

/** Reads the lines of a caption back through the font. */
function textIn(pixels: Uint8Array): string[] {
  const characters = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  const byGlyph = new Map(characters.map((character) => [glyphColumns(character)!.join(), character]));
  return [0, 1, 2, 3, 4, 5].flatMap((bank) => {
    const columnAt = (x: number) =>
      [0, 1, 2, 3, 4, 5, 6, 7].reduce(
        (bits, y) => bits | (pixels[(8 * bank + y) * DISPLAY_WIDTH + x] << y),
        0,
      );
    const glyphAt = (x: number) =>
      byGlyph.get(Array.from({ length: GLYPH_WIDTH }, (_, column) => columnAt(x + column)).join());
    const readFrom = (left: number) =>
      Array.from({ length: left ? 13 : 14 }, (_, index) => glyphAt(left + 6 * index) ?? '\0').join('');
    return (
      [0, 3]
        .map(readFrom)
        .find((line) => !line.includes('\0'))!
        .trim() || []
    );
  });
}

describe('one pattern', () => {
  test('any rule matches the reference on every edge mode', () => {
    const masks = fc.noBias(fc.integer({ min: 0, max: 511 }));
    const densities = fc.constantFrom(0.1, 0.5, 0.9);
    const property = fc.property(
      masks,
      masks,
      fc.constantFrom(...SHOW_EDGES),
      fc.nat(),
      densities,
      (birth, survival, edges, seed, density) => {
        const settings = soupSettings(countingRule(birth, survival), edges, seed, density);
        expectPatternRuns(firmwareImage(settings), settings);
      },
    );
    fc.assert(property, { numRuns: 45 });
  });

  test.each([
    'B/S8',
    'B8/S012345678',
    'B0/S',
    'B0/S0',
    'B3678/S235678',
    'B378/S235678',
    'B45678/S2345',
    'B357/S1358',
  ])('%s counts no neighbours and eight truly', (text) => {
    for (const [index, edges] of SHOW_EDGES.entries()) {
      for (const density of [0.05, 0.93]) {
        const settings = soupSettings(parseRule(text), edges, index, density);
        expectPatternRuns(firmwareImage(settings), settings);
      }
    }
  });

  test.each([8, 16])('keeps its interval and contrast at %d MHz', (clockMhz) => {
    const settings = { ...soupSettings(LIFE, 'torus'), clockMhz, intervalMs: 300, contrast: 72 };
    const { frames, device } = expectPatternRuns(firmwareImage(settings), settings, { clockMhz });
    expect(frames[5].ms - frames[1].ms).toBeCloseTo(1200, 0);
    expect(device.display.vop).toBe(72);
  });
});

describe('the show', () => {
  const FRAMES_PER_SCENE = 1 + 84;

  test('is a title, then each rule under each edge mode with its caption and progress line, then again', () => {
    const image = firmwareImage({ ...DEFAULT_TUNING, intervalMs: 0, programme: showFrom() });
    const { frames, faults, device } = framesOf(image, 3 + 30 * FRAMES_PER_SCENE);
    const [, title, ...rest] = frames;
    expect(cellsIn(title.pixels).population).toBeGreaterThan(50n);
    const starts = new Set<string>();
    const playing = (frame: object) => playingAt(showFrom(), frames.findIndex((each) => each === frame) + 1);
    for (const edges of ['plane', 'dead-border', 'torus'] as const) {
      for (const { name, rule } of SHOW_RULES) {
        const [caption, ...scene] = rest.splice(0, FRAMES_PER_SCENE);
        expect(textIn(caption.pixels)).toEqual([name, rule, edges.replace('-', ' ')]);
        for (const frame of [caption, scene[83]])
          expect(playing(frame)).toEqual({ rule: parseRule(rule), edges });
        const shown = scene.map(({ pixels }, generation) => cellsIn(pixels, generation + 1));
        expect(Math.abs(Number(shown[0].population) - 504)).toBeLessThan(70);
        starts.add(coordinatesOf(shown[0]).join());
        expectReferenceRun(shown, parseRule(rule), edges);
      }
    }
    expect([starts.size, rest[0].pixels, faults]).toEqual([30, title.pixels, []]);
    expect(device.ramUsed).toBeLessThanOrEqual(768);
    expect(image.length).toBeLessThanOrEqual(16 * 1024);
  });

  test('can start at any scene, and holds a caption for a second and a generation for 100 ms', () => {
    const image = firmwareImage({ ...DEFAULT_TUNING, programme: showFrom(parseRule('Stains'), 'torus') });
    const [, caption, first, , third] = framesOf(image, 5).frames;
    expect(textIn(caption.pixels)).toEqual(['Stains', 'B3678/S235678', 'torus']);
    expect(Math.abs(first.ms - caption.ms - 1000)).toBeLessThan(15);
    expect(third.ms - first.ms).toBeCloseTo(200, 0);
  });

  test('starts differently at each power-up, by noise alone and by its counter alone', () => {
    const image = firmwareImage({ ...DEFAULT_TUNING, programme: showFrom(LIFE) });
    const start = (options: object) => {
      const { frames, device } = framesOf(image, 3, options);
      return { soup: frames[2].pixels.join(''), eeprom: device.eeprom };
    };
    const quiet = start({ noise: () => 0 });
    const others = [
      { noise: () => 0, eeprom: quiet.eeprom },
      { noise: seededRandom('a') },
      { noise: seededRandom('b') },
    ];
    expect(new Set([quiet, ...others.map(start)].map(({ soup }) => soup)).size).toBe(4);
    expect(start({ noise: () => 0 }).soup).toBe(quiet.soup);
  });
});

describe.skipIf(lacks('avr-gcc', 'arduino-builder'))('the sketch', () => {
  const settings = { ...soupSettings(parseRule('B028/S138'), 'dead-border'), contrast: 55, intervalMs: 20 };

  function sketchWith(defines: Record<string, number>): string {
    const files = sketchFiles('Life', settings);
    for (const [name, value] of Object.entries(defines)) {
      files['config.h'] = files['config.h'].replace(new RegExp(`(#define ${name}) .*`), `$1 ${value}`);
    }
    return folderOf(files);
  }

  test('builds with avr-gcc to the very image that needs no compiler', () => {
    expect(fromIntelHex(buildWithGcc(sketchWith({})))).toEqual(firmwareImage(settings));
  });

  test.each([
    [16, { HARDWARE_SPI: 1 }, { rst: 3, ce: 4, dc: 5, din: 11, clk: 13 }],
    [
      8,
      { PIN_RST: 19, PIN_CE: 8, PIN_DC: 2, PIN_DIN: 15, PIN_CLK: 12 },
      { rst: 19, ce: 8, dc: 2, din: 15, clk: 12 },
    ],
  ])('builds with arduino-builder for %d MHz with %j, and runs', (clockMhz, defines, wiring) => {
    const image = buildWithArduino(join(sketchWith(defines), 'Life.ino'), clockMhz);
    const { frames } = expectPatternRuns(image, settings, { clockMhz, wiring });
    expect(frames[5].ms - frames[1].ms).toBeCloseTo(80, 0);
  });
});
