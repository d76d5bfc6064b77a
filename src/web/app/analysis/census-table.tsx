import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Census, CensusEntry } from '../../../core/analysis/objects/census.ts';
import { describeApgcode, describeCensus, WHY_NOT_FOUND } from '../../../core/analysis/wording.ts';
import type { Found } from '../../../core/editor/analysis/analyst.ts';
import { looksLikeApgcode } from '../../../core/formats/apgcode.ts';
import { cellsOfApgcode } from '../../../core/analysis/objects/cells-of-apgcode.ts';
import type { Rule } from '../../../core/rules/rule.ts';
import { groupDigits } from '../../../core/util/text.ts';
import { paintCells } from '../dialogs/preview.tsx';
import { COMMANDS } from '../../../core/editor/commands/commands.ts';
import { useApp } from '../model/app.ts';

const THUMBNAIL = { width: 30, height: 30 };
const MOST_ROWS = 200;

interface TableProps {
  readonly census: Census;
  readonly canFind: boolean;
  readonly found: Found | undefined;
}

export function CensusTable({ census, canFind, found }: TableProps): JSX.Element {
  if (!census.settled) return <p class="hint">No census: {describeCensus(census)}.</p>;
  const { objects } = census;
  return (
    <>
      <table>
        <caption>{describeCensus(census)}</caption>
        <tbody>
          {objects.slice(0, MOST_ROWS).map((entry) => (
            <Row
              key={entry.apgcode}
              entry={entry}
              canFind={canFind}
              found={found?.apgcode === entry.apgcode ? found : undefined}
            />
          ))}
        </tbody>
      </table>
      {objects.length > MOST_ROWS && (
        <p class="hint">And {groupDigits(objects.length - MOST_ROWS)} rarer kinds.</p>
      )}
      <p class="hint">
        {canFind ? 'Choose a row to find those objects, and again to visit each.' : WHY_NOT_FOUND}
      </p>
    </>
  );
}

function Row({ entry, canFind, found }: Omit<TableProps, 'census'> & { entry: CensusEntry }): JSX.Element {
  const { apgcode, name, count } = entry;
  const app = useApp();
  const find = (): void => app.attempt(COMMANDS.find(app, apgcode));
  return (
    <tr>
      <th scope="row">
        <button type="button" disabled={!canFind} aria-pressed={found !== undefined} onClick={find}>
          <ObjectThumbnail apgcode={apgcode} rule={app.frames.rule.peek()} />
          <span class="names">
            <span>{name ?? describeApgcode(apgcode)}</span> <small class="hint">{apgcode}</small>
          </span>
        </button>
      </th>
      <td>
        {found?.index !== undefined && <span class="hint">{groupDigits(found.index + 1)} of </span>}
        {groupDigits(count)}
      </td>
    </tr>
  );
}

export function ObjectThumbnail({ apgcode, rule }: { apgcode: string; rule: Rule }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current && looksLikeApgcode(apgcode))
      paintCells(canvas.current, cellsOfApgcode(apgcode, rule), rule, THUMBNAIL);
  }, [apgcode, useApp().palette.value]);
  return (
    <span class="thumbnail">
      <canvas ref={canvas} aria-hidden />
    </span>
  );
}
