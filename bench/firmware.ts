import { boardBox, type Edges } from '../src/core/pattern/board.ts';
import { soupIn } from '../src/core/cells/soup.ts';
import { seededRandom } from '../src/core/util/random.ts';
import { SHOW_RULES } from '../src/core/rules/names.ts';
import { parseRule } from '../src/core/rules/parse.ts';
import { countingRule, type Rule } from '../src/core/rules/rule.ts';
import { NOKIA_BOARD } from '../src/nokia/board.ts';
import { Device } from '../src/nokia/device.ts';
import { firmwareImage } from '../src/nokia/image.ts';
import { type Programme, SHOW_EDGES, showFrom } from '../src/nokia/settings.ts';
import { DEFAULT_TUNING } from '../src/nokia/tuning.ts';
import { startTable } from './report.ts';

const OTHER_RULE_COUNT = 30;

/** Emulated cycles are exact, so there is one round. */
export function benchFirmware(): void {
  const random = seededRandom('rules');
  const otherRules = Array.from({ length: OTHER_RULE_COUNT }, () =>
    countingRule(random() & 511, random() & 511),
  );
  const printRow = startTable('Firmware: the most cycles for a generation of a soup', 'rule', ...SHOW_EDGES);
  const printRules = (label: string, rules: Rule[]): void =>
    printRow(
      label,
      ...SHOW_EDGES.map((edges) => String(Math.max(...rules.map((rule) => cyclesPerStep(rule, edges))))),
    );
  for (const { rule } of SHOW_RULES) printRules(rule, [parseRule(rule)]);
  printRules(`${OTHER_RULE_COUNT} random rules`, otherRules);

  const { device, frames, image } = run(showFrom(), 3 + 30 * 85);
  // The blank frame and the captions are text; the rest are the board.
  const boards = frames.filter((_, index) => index > 1 && (index - 2) % 85 !== 0);
  const most = Math.max(...boards.map(({ began, ended }) => ended - began));
  const printSizes = startTable(
    'Firmware: the whole show',
    'most cycles for a frame of cells',
    'RAM with stack, bytes',
    'flash, bytes',
  );
  printSizes(String(most), String(device.ramUsed), String(image.length));
}

/** With no interval, all the time between two frames is the step, its edges and the clock's interrupts. */
function cyclesPerStep(rule: Rule, edges: Edges): number {
  const cells = soupIn(boardBox({ ...NOKIA_BOARD, edges }), rule.text);
  const { frames } = run({ kind: 'pattern', cells, rule, edges }, 20);
  return Math.max(...frames.slice(1).map(({ began }, index) => began - frames[index].ended));
}

interface Run {
  readonly device: Device;
  readonly image: Uint8Array;
  readonly frames: { began: number; ended: number }[];
}

function run(programme: Programme, frameCount: number): Run {
  const image = firmwareImage({ ...DEFAULT_TUNING, intervalMs: 0, programme });
  const device = new Device(image, { clockMhz: DEFAULT_TUNING.clockMhz, noise: seededRandom('noise') });
  const frames: Run['frames'] = [];
  device.display.onFrame = () => frames.push({ began: device.selectedAt, ended: device.cycles });
  while (frames.length < frameCount) device.runFor(1);
  return { device, image, frames };
}
