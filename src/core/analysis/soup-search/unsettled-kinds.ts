import type { Rule } from '../../rules/rule.ts';
import { counted } from '../../util/text.ts';
import { emitterNameOf, nameOf } from '../objects/names.ts';

/** What some soups were doing when they were set aside. */
export interface UnsettledKind {
  /**
   * `linear-growth` has a steady rate but no gun or puffer to be seen, `other-growth` is such as a replicator or an
   * explosion, and `long-lived` does not grow. `unclassified` soups were counted by a release that did not look.
   */
  readonly kind: 'gun' | 'puffer' | 'linear-growth' | 'other-growth' | 'long-lived' | 'unclassified';
  readonly name?: string;
  /** Of a gun or a puffer. Of linear growth, the least number of generations in which it gains whole `cells`. */
  readonly period?: number;
  readonly cells?: number;
  /** Of a puffer, such as `c/12` and `diagonal`. */
  readonly speed?: string;
  readonly direction?: string;
  /** In one period, by apgcode. */
  readonly emits?: readonly { readonly apgcode: string; readonly count: number }[];
}

const WORDS: Record<UnsettledKind['kind'], string> = {
  gun: 'gun',
  puffer: 'puffer',
  'linear-growth': 'linear growth',
  'other-growth': 'other growth, such as a replicator or an explosion',
  'long-lived': 'still changing, without growth',
  unclassified: 'not classified, by an earlier release',
};

/** @internal */
export const UNSETTLED_KINDS = Object.keys(WORDS) as UnsettledKind['kind'][];

/** @internal With its name, and its fields in their one order. */
export function namedKind(
  rule: Rule,
  parts: { [Key in keyof UnsettledKind]: UnsettledKind[Key] | undefined } & Pick<UnsettledKind, 'kind'>,
): UnsettledKind {
  const { kind, period, cells, speed, direction, emits } = parts;
  const name = period && emits && emitterNameOf(period, emits, rule);
  return {
    kind,
    ...(name && { name }),
    ...(period && { period }),
    ...(cells && { cells }),
    ...(speed && direction && { speed, direction }),
    ...(emits && { emits }),
  };
}

/** @internal Such as `13c/170 orthogonal puffer, period 170, leaving 1 xp2_ff`. */
export function describeKind(unsettled: UnsettledKind, rule: Rule): string {
  const { kind, name, period = 1, cells, speed, direction, emits } = unsettled;
  if (cells) return `${WORDS[kind]} of ${counted(cells, 'cell')} in ${counted(period, 'generation')}`;
  if (!emits) return WORDS[kind];
  const source = `${speed ? `${speed} ${direction} ` : ''}${kind}, period ${period}`;
  const output = emits.map(({ apgcode, count }) => `${count} × ${nameOf(apgcode, rule) ?? apgcode}`);
  return name ? `${name} (${source})` : `${source}, emitting ${output.join(', ')}`;
}
