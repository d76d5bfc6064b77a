import { CATALOG, patternOf } from '../../catalog/catalog.ts';
import type { Cells } from '../../cells/cells.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { finish } from '../../util/task.ts';
import { apgcodeOf, hasApgcodes } from '../objects/apgcode.ts';
import { cellListOf } from '../objects/cell-list.ts';

/** The name of the catalogue's entry with just these cells, however turned. Periodic ones are named by apgcode. */
export function catalogNameOf({ cells, rule, board }: Pattern): string | undefined {
  const { box, population } = cells;
  if (board || !box || !hasApgcodes(rule)) return undefined;
  const codeOf = (some: Cells): string => finish(apgcodeOf([finish(cellListOf(some))], false, rule));
  return CATALOG.find((entry) => {
    if (['still-life', 'oscillator', 'spaceship'].includes(entry.kind)) return false;
    const known = patternOf(entry);
    const { width = 0n, height = 0n } = known.cells.box ?? {};
    return (
      known.rule.text === rule.text &&
      known.cells.population === population &&
      width + height === box.width + box.height &&
      codeOf(known.cells) === codeOf(cells)
    );
  })?.name;
}
