// `life still`: how like the picture its result is, beside dithering with blocks, and how long it takes.
import { readFileSync, writeFileSync } from 'node:fs';
import { readPattern } from '../src/core/formats/read.ts';
import { scratchPath } from './files.ts';
import { darknessOf, type Picture, PICTURES, pngOf } from './pictures.ts';
import { LIFE, measureProcess } from './programs.ts';
import { inRounds, startTable } from './report.ts';

const SIDE = 200;
/** Standard deviations of the blur, in cells. */
const BLURS = [1, 2, 3];
/** What black stands for. No still life of Life is denser. */
const DENSEST = 1 / 2;

function draw(picture: Picture, side: number): { seconds: number; cells: number[] } {
  const [input, output] = [scratchPath('picture.png'), scratchPath('still.rle')];
  writeFileSync(input, pngOf(picture, side));
  const { wallSeconds } = measureProcess([
    process.execPath,
    LIFE,
    'still',
    input,
    '--width',
    String(side),
    '-o',
    output,
  ]);
  const cells = Array.from({ length: side ** 2 }, () => 0);
  for (const { x, y } of readPattern(readFileSync(output)).cells) cells[Number(y) * side + Number(x)] = 1;
  return { seconds: wallSeconds, cells };
}

/** Floyd and Steinberg's error diffusion over squares of 3×3 cells, each with a block or none. */
function blocksFor(densities: readonly number[]): number[] {
  const count = Math.ceil(SIDE / 3);
  const squareOf = (at: number): number =>
    Math.floor(at / SIDE / 3) * (count + 2) + Math.floor((at % SIDE) / 3) + 1;
  const wanted = new Float64Array((count + 2) * (count + 1));
  for (const [at, density] of densities.entries()) wanted[squareOf(at)] += Math.min(density, 4 / 9) / 4;
  const hasBlock = Array.from(wanted, (_, square) => {
    const isOn = wanted[square] > 1 / 2;
    const sixteenth = (wanted[square] - Number(isOn)) / 16;
    for (const [further, share] of [
      [1, 7],
      [count + 1, 3],
      [count + 2, 5],
      [count + 3, 1],
    ])
      wanted[square + further] += share * sixteenth;
    return isOn;
  });
  return densities.map((_, at) =>
    Number(hasBlock[squareOf(at)] && (at % SIDE) % 3 < 2 && Math.floor(at / SIDE) % 3 < 2),
  );
}

function blurred(values: readonly number[], deviation: number): number[] {
  const reach = 3 * deviation;
  const weights = Array.from({ length: 2 * reach + 1 }, (_, at) =>
    Math.exp(-(((at - reach) / deviation) ** 2) / 2),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  /** Along the rows, and transposed. */
  const pass = (given: readonly number[]): number[] =>
    given.map((_, at) => {
      const [x, y] = [Math.floor(at / SIDE) - reach, at % SIDE];
      return (
        weights.reduce(
          (sum, weight, step) =>
            x + step >= 0 && x + step < SIDE ? sum + weight * given[y * SIDE + x + step] : sum,
          0,
        ) / total
      );
    });
  return pass(pass(values));
}

function rootMeanSquare(values: readonly number[]): number {
  return Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);
}

export function benchStill(rounds: number): void {
  const printRow = startTable(
    `Still lifes of ${SIDE}² cells: the error as a share of that of blocks, by the blur`,
    'picture',
    'the whole process, s',
    ...BLURS.map((deviation) => `both blurred, σ ${deviation}`),
    'only the cells blurred, σ 1',
  );
  for (const [name, picture] of Object.entries(PICTURES)) {
    const densities = darknessOf(picture, SIDE).map((darkness) => DENSEST * darkness);
    const { seconds, cells } = draw(picture, SIDE);
    const shareOf = (deviation: number, wanted: readonly number[]): number => {
      const [ours, blocks] = [cells, blocksFor(densities)].map((each) =>
        rootMeanSquare(blurred(each, deviation).map((value, at) => value - wanted[at])),
      );
      return ours / blocks;
    };
    printRow(
      name,
      seconds,
      ...BLURS.map((deviation) => shareOf(deviation, blurred(densities, deviation))),
      shareOf(1, densities),
    );
  }
  const medianOf = inRounds(rounds, () =>
    [SIDE, 2 * SIDE].map((side) => draw(PICTURES.clouds, side).seconds),
  );
  startTable(
    'Four times the area',
    's',
    'times as long',
  )(
    medianOf(([, large]) => large),
    medianOf(([small, large]) => large / small),
  );
}
