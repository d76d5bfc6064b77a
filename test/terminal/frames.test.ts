import { spawnSync } from 'node:child_process';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { nodeClock } from '../../src/terminal/tty/clock.ts';
import { lifeHere } from '../support/in-process.ts';
import { LIFE, ROOT } from '../support/life.ts';

const rle = (body: string) => `x = 0, y = 0\n${body}!\n`;

describe('piped frames', async () => {
  test('hold every row of a board, from generation 0', async () => {
    const frame = (generation: number, ...rows: string[]) =>
      `generation ${generation}\n${rows.join('\n')}${'\n'.repeat(51 - rows.length)}`;
    const { status, stdout } = await lifeHere(['examples/glider.txt', '-g', '2', '--interval', '0']);
    expect(status).toBe(0);
    expect(stdout).toBe(
      frame(0, ' #', '  #', '###') + frame(1, '', '# #', ' ##', ' #') + frame(2, '', '  #', '# #', ' ##'),
    );
  });

  test('hold the box of an unbounded pattern, and no rows once it has died', async () => {
    const { stdout } = await lifeHere(['-', '-g', '2', '--interval', '0'], { input: rle('o$bo$2bo') });
    expect(stdout).toBe('generation 0\n#\n #\n  #\ngeneration 1\n#\ngeneration 2\n');
  });

  test('show the states that are not alive as +', async () => {
    expect((await lifeHere(['star-wars-ship', '-g', '0'])).stdout).toBe('generation 0\n++#\n++#\n');
    const input = 'x = 0, y = 0, rule = LifeHistory\nB$ABCDEF$.F$A!\n';
    expect((await lifeHere(['-', '-g', '0'], { input })).stdout).toBe('generation 0\n+\n#+#+#+\n +\n#\n');
  });

  test.each([
    ['T2000000000', '###\n', '#\n#\n#\n'],
    ['T0,5', '\n\n###\n\n\n', '\n#\n#\n#\n\n'],
    ['P7,0', '  ###\n', '   #\n   #\n   #\n'],
  ])('of the board :%s hold the cells, and only a narrow side whole', async (board, first, second) => {
    const input = `x = 3, y = 1, rule = B3/S23:${board}\n3o!\n`;
    expect((await lifeHere(['-', '-g', '1', '--interval', '0'], { input })).stdout).toBe(
      `generation 0\n${first}generation 1\n${second}`,
    );
  });

  test('count -g from the generation of the file', async () => {
    const { stdout } = await lifeHere(['-', '-g', '1', '--interval', '0'], {
      input: `#CXRLE Gen=7\n${rle('3o')}`,
    });
    expect(stdout).toBe('generation 7\n###\ngeneration 8\n#\n#\n#\n');
  });

  test('wait for the interval', async () => {
    // Time passes only when the command waits.
    let now = 0;
    const spies = [
      vi.spyOn(nodeClock, 'now').mockImplementation(() => now),
      vi.spyOn(nodeClock, 'after').mockImplementation((ms, callback) => {
        const immediate = setImmediate(() => {
          now += ms;
          process.stdout.write(`at ${now} ms\n`);
          callback();
        });
        return () => clearImmediate(immediate);
      }),
    ];
    onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
    const { stdout } = await lifeHere(['-', '-g', '2', '--interval', '500'], { input: rle('2o$2o') });
    expect(stdout.replaceAll('##\n', '')).toBe(
      'generation 0\nat 500 ms\ngeneration 1\nat 1000 ms\ngeneration 2\n',
    );
  });

  test('refuse a pattern past the limit', async () => {
    expect((await lifeHere(['-', '-g', '0'], { input: rle('o4094bo') })).stdout).toBe(
      `generation 0\n#${' '.repeat(4094)}#\n`,
    );
    const { status, stdout, stderr } = await lifeHere(['-', '-g', '0'], { input: rle('o4095bo') });
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain('4,097 by 1 cells, is past the limit of 4,096 cells a side in a plain frame');
  });

  test.each(['0', '20'])('end quietly when the reader leaves, at interval %s', (interval) => {
    const script = `{ "$0" examples/glider.txt --interval ${interval}; echo "status $?" >&2; } | head -n 2`;
    const { stdout, stderr } = spawnSync('sh', ['-c', script, LIFE], {
      cwd: ROOT,
      encoding: 'utf8',
      timeout: 100_000,
    });
    expect(stdout).toBe('generation 0\n #\n');
    expect(stderr.replace('life: building...\n', '')).toBe('status 0\n');
  });
});
