// A search's result, for people.
import { describeStarts } from '../../core/analysis/soup-search/plan.ts';
import type { SearchGrowth, SearchObject, SearchResult } from '../../core/analysis/soup-search/result.ts';
import { isShip, speedOfShip } from '../../core/analysis/soup-search/ship-speeds.ts';
import { describeKind } from '../../core/analysis/soup-search/unsettled-kinds.ts';
import { soupName } from '../../core/formats/soup-name.ts';
import { parseRule } from '../../core/rules/parse.ts';
import { LIFE } from '../../core/rules/rule.ts';
import { counted, groupDigits } from '../../core/util/text.ts';
import { shellWord } from '../process/shell.ts';
import { formatWithHeadings } from '../process/table.ts';

const COMMONEST_SHOWN = 15;
const SOUPS_SHOWN = 5;

export function describeSearch(result: SearchResult): string[] {
  const { seed, rule, objects, objectCount, rare, longestLived, unsettled } = result;
  const watch = ({ soup }: { soup: number }): string =>
    result.patterns
      ? `pattern ${soup}`
      : `life ${shellWord(soupName(seed, soup, result))}${rule === LIFE.text ? '' : ` --rule ${shellWord(rule)}`}`;
  const shareOf = ({ count }: SearchObject): string => `${((100 * count) / objectCount).toFixed(2)}%`;
  const hidden = objects.length - COMMONEST_SHOWN;
  const sections = [
    summaryOf(result),
    [
      ...table(
        'Most common',
        ['count', 'share', 'object'],
        objects
          .slice(0, COMMONEST_SHOWN)
          .map((each) => [groupDigits(each.count), shareOf(each), label(each)]),
      ),
      ...(hidden > 0 ? [`  and ${counted(hidden, 'more kind')}, which --json lists`] : []),
    ],
    table(
      'Spaceships',
      ['count', 'speed', 'to watch', 'object'],
      objects
        .filter(isShip)
        .map((each) => [groupDigits(each.count), speedOfShip(each.apgcode, rule), watch(each), label(each)]),
    ),
    table(
      'Rare finds',
      ['count', 'to watch', 'object'],
      rare.filter((each) => !isShip(each)).map((each) => [groupDigits(each.count), watch(each), label(each)]),
    ),
    table(
      'Longest-lived soups',
      ['generations', 'to watch'],
      longestLived.slice(0, SOUPS_SHOWN).map((each) => [groupDigits(each.lifespan), watch(each)]),
    ),
    table(
      `Set aside: ${counted(unsettled.count, 'soup')} that did not settle`,
      ['count', 'to watch', 'kind'],
      // Where the kind says little, its soups may all be different.
      kindsOf(result).flatMap((each) =>
        each.soups
          .slice(0, each.period ? 1 : SOUPS_SHOWN)
          .map((soup, index) =>
            index === 0
              ? [groupDigits(each.count), watch({ soup }), describeKind(each, parseRule(rule))]
              : ['', watch({ soup }), ''],
          ),
      ),
    ),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

function summaryOf(result: SearchResult): string[] {
  const { seed, rule, soups, objects, objectCount, objectsPerSoup, symmetry, size, patterns } = result;
  const starts = (symmetry ?? size) ? `, ${describeStarts({ shape: result, isGiven: false })}` : '';
  const mean = objectsPerSoup
    ? `, ${objectsPerSoup.mean.toFixed(2)} ± ${objectsPerSoup.error.toFixed(2)} a settled soup`
    : '';
  return [
    patterns
      ? `${counted(soups, 'pattern')} of ${rule}, counted from 0; --json has those named here`
      : `${counted(soups, 'soup')} of ${rule}, seed ${shellWord(seed)}${starts}`,
    `${counted(objectCount, 'object')} of ${counted(objects.length, 'kind')}${mean}`,
  ];
}

function kindsOf({ unsettled }: SearchResult): readonly Omit<SearchGrowth, 'soup' | 'rle'>[] {
  const { count, samples, kinds } = unsettled;
  return kinds ?? [{ kind: 'unclassified', count, soups: samples.map(({ soup }) => soup) }];
}

/** It stands last in a row, since a code can be of any length. */
function label({ apgcode, name }: SearchObject): string {
  return name === undefined ? apgcode : `${name} (${apgcode})`;
}

function table(title: string, headings: string[], body: string[][]): string[] {
  return body.length === 0 ? [] : [title, ...formatWithHeadings(headings, body).map((line) => `  ${line}`)];
}
