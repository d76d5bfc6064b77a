import { createHash } from 'node:crypto';
import { soupFile } from './files.ts';
import { type Algorithm, checkAgreement, gollyAtItsBest, LIBRARY, runLife, runScript } from './programs.ts';
import { inRounds, startTable } from './report.ts';

const SIDE = 1024;
const TORUS = `:T${SIDE},${SIDE}`;

const WORKLOADS: readonly (readonly [rule: string, algorithm: Algorithm, generations: bigint])[] = [
  ['345/2/4', 'Generations', 100n],
  [`345/2/4${TORUS}`, 'Generations', 100n],
  ['/2/3', 'Generations', 100n],
  [`/2/3${TORUS}`, 'Generations', 100n],
  ['B3/S2-i34q', 'QuickLife', 2000n],
  ['B2-a/S12', 'QuickLife', 2000n],
  ['B2/S34H', 'QuickLife', 2000n],
  ['B3/S23:K1024*,1024', 'QuickLife', 200n],
];

export function benchRules(rounds: number): void {
  const printRow = startTable(
    `Other rules and boards: ${SIDE}² soups`,
    'rule',
    'generations',
    'life, s',
    'Golly, s',
    'ratio',
  );
  for (const [rule, algorithm, generations] of WORKLOADS) {
    const file = soupFile(SIDE, 'rle', rule);
    const runGolly = gollyAtItsBest(file, algorithm, generations);
    const medianOf = inRounds(rounds, () => {
      const round = { ours: runLife(file, generations), golly: runGolly() };
      checkAgreement(rule, round.ours, round.golly);
      return round;
    });
    printRow(
      rule,
      generations.toLocaleString('en'),
      medianOf(({ ours }) => ours.stepSeconds),
      medianOf(({ golly }) => golly.stepSeconds),
      medianOf(({ ours, golly }) => golly.stepSeconds / ours.stepSeconds),
    );
  }
}

export function benchCompiling(rounds: number): void {
  const engines = ['dense', 'sparse', 'hashlife'];
  const printRow = startTable('From a rule to its first generation in a new process, ms', 'rule', ...engines);
  const digits = createHash('sha512').update('a random table').digest('base64').slice(1, 86);
  const rules = {
    'B3/S23': 'B3/S23',
    'B3/S2-i34q': 'B3/S2-i34q',
    LifeHistory: 'LifeHistory',
    'a random MAP': `MAPA${digits}`,
    'a random MAP with 256 states': `MAPA${digits}/256`,
  };
  for (const [name, rule] of Object.entries(rules)) {
    printRow(name, ...engines.map((engine) => inRounds(rounds, () => compilingMs(rule, engine))((ms) => ms)));
  }
}

function compilingMs(rule: string, engine: string): number {
  const script = `
    const [library, rule, engine] = process.argv.slice(1);
    const { createPattern, Universe } = await import(library);
    const began = performance.now();
    new Universe(createPattern({ cells: [{ x: 0n, y: 0n }], rule }), { engine }).advance(1);
    console.log(performance.now() - began);`;
  return Number(runScript(script, LIBRARY, engine === 'dense' ? rule + TORUS : rule, engine));
}
