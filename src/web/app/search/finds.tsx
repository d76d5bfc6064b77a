import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { cellsOfApgcode } from '../../../core/analysis/objects/cells-of-apgcode.ts';
import type { SearchObject } from '../../../core/analysis/soup-search/result.ts';
import { keyOf } from '../../../core/analysis/soup-search/tally.ts';
import { describeKind } from '../../../core/analysis/soup-search/unsettled-kinds.ts';
import { describeApgcode } from '../../../core/analysis/wording.ts';
import { readPattern } from '../../../core/formats/read.ts';
import { soupName } from '../../../core/formats/soup-name.ts';
import { writePattern } from '../../../core/formats/write.ts';
import { createPattern, type Pattern } from '../../../core/pattern/pattern.ts';
import { parseRule } from '../../../core/rules/parse.ts';
import { counted, groupDigits } from '../../../core/util/text.ts';
import type { SearchReport } from '../../search-worker/messages.ts';
import { ObjectThumbnail } from '../analysis/census-table.tsx';
import { useApp } from '../model/app.ts';
import { Button } from '../ui/button.tsx';

const [MOST_ROWS, LONGEST_LIVED_SHOWN] = [150, 3];

export function Finds({
  report,
  isRarestFirst,
}: {
  report: SearchReport;
  isRarestFirst: boolean;
}): JSX.Element {
  const app = useApp();
  const rule = useMemo(() => parseRule(report.result.rule), [report.result.rule]);
  // Rows keep their places under the pointer, or a click would open another. Their counts go on.
  const [list, held] = [useRef<HTMLDivElement>(null), useRef({ report, isRarestFirst })];
  const isAimedAt = matchMedia('(hover: hover)').matches && list.current?.querySelector('tbody:hover');
  if (!isAimedAt || held.current.isRarestFirst !== isRarestFirst) held.current = { report, isRarestFirst };
  const [{ result }, { speeds }] = [held.current.report, report];
  const counts = new Map(report.result.objects.map(({ apgcode, count }) => [apgcode, count]));
  const objects = (isRarestFirst ? result.objects.toReversed() : result.objects).slice(0, MOST_ROWS);

  const opener = (make: () => Pattern) => (event: MouseEvent) => {
    if (event.detail > 1) return;
    app.attempt(app.files.open('The find', app.session.files.openText(writePattern(make(), 'rle'))));
  };
  const openSoup = (soup: number): ((event: MouseEvent) => void) =>
    opener(() => readPattern(soupName(result.seed, soup, result), { rule: result.rule }));
  const objectRow = ({ apgcode, name, soup }: SearchObject): JSX.Element => (
    <tr key={apgcode}>
      <th scope="row">
        <button
          type="button"
          title={apgcode}
          onClick={opener(() =>
            createPattern({ cells: cellsOfApgcode(apgcode, rule), rule, name: name ?? apgcode }),
          )}
        >
          <ObjectThumbnail apgcode={apgcode} rule={rule} />
          <span class="names">
            <span>{name ?? describeApgcode(apgcode)}</span>{' '}
            <small class="hint">{speeds[apgcode] ?? apgcode}</small>
          </span>
        </button>
      </th>
      <td>{groupDigits(counts.get(apgcode) ?? 0)}</td>
      <td>
        <Button label="Soup" aria-label={`Soup of ${name ?? apgcode}`} onClick={openSoup(soup)} />
      </td>
    </tr>
  );
  const soupRow = (key: string, soup: number, text: string, count?: number): JSX.Element => (
    <tr key={key}>
      <th scope="row">
        <button type="button" onClick={openSoup(soup)}>
          <span>
            {text} <small class="hint">soup {soup}</small>
          </span>
        </button>
      </th>
      <td>{count !== undefined && groupDigits(count)}</td>
    </tr>
  );

  return (
    <div ref={list}>
      <Table caption={`${counted(result.unsettled.count, 'soup')} that did not settle`}>
        {(result.unsettled.kinds ?? []).map((each) =>
          soupRow(keyOf(each), each.soup, describeKind(each, rule), each.count),
        )}
      </Table>
      <Table caption={`${counted(report.result.objectCount, 'object')} of ${counted(counts.size, 'kind')}`}>
        {objects.map(objectRow)}
      </Table>
      {result.objects.length > MOST_ROWS && (
        <p class="hint">
          And {counted(result.objects.length - MOST_ROWS, 'more kind')}, which the saved result lists.
        </p>
      )}
      <Table caption="Longest-lived soups">
        {result.longestLived
          .slice(0, LONGEST_LIVED_SHOWN)
          .map(({ soup, lifespan }) => soupRow(String(soup), soup, counted(lifespan, 'generation')))}
      </Table>
    </div>
  );
}

function Table({ caption, children }: { caption: string; children: JSX.Element[] }): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <table>
      <caption>{caption}</caption>
      <tbody>{children}</tbody>
    </table>
  );
}
