import { describe, expect, it } from 'vitest';
import { MARKED_FILES } from '../../../test/kept/marker.ts';
import { read, refusal } from '../../../test/support/patterns.ts';
import { createPattern } from '../pattern/pattern.ts';
import { readPattern } from './read.ts';
import { writePattern } from './write.ts';

describe.each(['rle', 'mc'] as const)('the dead-border marker in %s', (format) => {
  const sample = MARKED_FILES[format];

  it('is written once', () => {
    expect(writePattern(readPattern(sample), format)).toBe(sample);
  });

  it('counts only on a plane', () => {
    expect(read(sample.replace(':P', ':T')).board?.edges).toBe('torus');
  });

  it('is refused on a strip, at the board', () => {
    expect(refusal(sample.replace(':P8', ':P0'))).toMatch(/^\d:\d+: a board with dead-border edges cannot/);
  });

  it('is refused where it is damaged', () => {
    expect(refusal(sample.replace('dead-border', 'dead-'))).toMatch(/marker .* is damaged/);
  });

  it('cannot be forged by a comment', () => {
    const comments = ['ZIVOT Version=1 Edges=dead-border', '#CZIVOT Version=1 Edges=dead-border'];
    const text = writePattern(createPattern({ rule: 'B3/S23:P8,6', comments }), format);
    expect(read(text)).toMatchObject({ board: { edges: 'plane' }, comments });
  });
});
