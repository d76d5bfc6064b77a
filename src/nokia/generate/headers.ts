// The firmware's generated headers. `npm run firmware` writes them, and a test fails when they are stale.
import { cellsOfText } from '../../core/lettering/lettering.ts';
import { GLYPH_WIDTH, glyphColumns } from '../../core/lettering/font.ts';
import { Cells } from '../../core/cells/cells.ts';
import { movedTo } from '../../core/cells/orientation.ts';
import { union } from '../../core/cells/transform.ts';
import { SHOW_RULES } from '../../core/rules/names.ts';
import { parseRule } from '../../core/rules/parse.ts';
import { columnLiterals } from '../board.ts';
import { countsOnChip } from '../counts.ts';
import { circuitsInC, identifierOf } from './circuits.ts';

export function generateHeaders(): Record<string, string> {
  return {
    'circuits.h': header('src/core/rules', circuitsInC()),
    'rules.h': header('src/core/rules/names.ts', rulesInC()),
    'font.h': header('src/core/lettering/font.ts', fontInC()),
    'title.h': header('src/core/lettering/font.ts', titleInC()),
  };
}

function header(source: string, body: string): string {
  return `// Generated from Život's ${source} by \`npm run firmware\`.\n#pragma once\n\n${body}\n`;
}

function rulesInC(): string {
  const entries = SHOW_RULES.map(({ name, rule }) => {
    const { birth, survival } = countsOnChip(parseRule(rule));
    return `  DO(${identifierOf(name)}, ${hex(birth, 3)}, ${hex(survival, 3)}, "${name}", "${rule}")`;
  });
  return [
    '// The rules of the show: id, birth, survival, name, spelling.\n#define FOR_EACH_RULE(DO)',
    ...entries,
  ].join(' \\\n');
}

function fontInC(): string {
  const printable = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  const glyphs = printable.map(
    (character) =>
      `    {${glyphColumns(character)
        ?.map((column) => hex(column, 2))
        .join(', ')}},  // '${character}'`,
  );
  return `#include <avr/pgmspace.h>

#define GLYPH_WIDTH ${GLYPH_WIDTH}

// Columns from the left, with the top pixel in the lowest bit.
static const uint8_t FONT[][GLYPH_WIDTH] PROGMEM = {
${glyphs.join('\n')}
};`;
}

function titleInC(): string {
  const lines = [
    ['Život', -1n],
    ['Life', 9n],
  ] as const;
  const title = lines.reduce((placed, [text, bottom]) => {
    const cells = cellsOfText(text);
    const frame = cells.box;
    return frame
      ? union(placed, movedTo({ cells, frame }, -frame.width / 2n, bottom - frame.height).cells)
      : placed;
  }, Cells.EMPTY);
  return `#include <avr/pgmspace.h>

#include "board.h"

static const uint8_t TITLE[BOARD_WIDTH * COLUMN_BYTES] PROGMEM = {
${columnLiterals(title)
  .map((column) => `    ${column},`)
  .join('\n')}
};`;
}

function hex(value: number, digits: number): string {
  return `0x${value.toString(16).padStart(digits, '0')}`;
}
