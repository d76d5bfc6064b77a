import assert from 'node:assert/strict';
import type { Pattern } from '../src/core/pattern/pattern.ts';
import { sameCells } from '../src/core/cells/transform.ts';

/** Compares all but the notes, whose control characters do not survive a file. */
export function assertSameMoment(actual: Pattern, expected: Pattern): void {
  const [found, wanted] = [actual, expected].map(({ rule, board, generation }) => [
    rule.text,
    board,
    generation,
  ]);
  assert.deepEqual(found, wanted);
  assert(sameCells(actual.cells, expected.cells), 'the cells differ');
}

export function assertSamePattern(actual: Pattern, expected: Pattern): void {
  const [found, wanted] = [actual, expected].map(({ name, author, comments }) => [name, author, comments]);
  assert.deepEqual(found, wanted);
  assertSameMoment(actual, expected);
}
