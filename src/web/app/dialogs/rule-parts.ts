// A rule as the dialog's controls see it. Changing one part leaves all the others as they were.
import { CENTRE, CONFIGURATIONS, liveNeighbours } from '../../../core/rules/neighbourhood.ts';
import { type Rule, ruleOfConditions } from '../../../core/rules/rule.ts';

export type Side = 'birth' | 'survival';

const AROUND = Array.from({ length: CONFIGURATIONS }, (_, each) => each).filter((each) => !(each & CENTRE));

/** Whether the rule is spelt with counts, which may have Hensel letters. */
export function hasCounts(rule: Rule): boolean {
  return rule.family === 'generations' && !isMap(rule);
}

/** Whether so many neighbours give life: `mixed` where that depends on how they lie. */
export function givesLife(rule: Rule, side: Side, count: number): boolean | 'mixed' {
  const results = AROUND.filter((around) => liveNeighbours(around, rule.neighbourhood) === count).map(
    (around) => livesOn(rule, side, around),
  );
  return new Set(results).size > 1 ? 'mixed' : results.includes(true);
}

export function withCountToggled(rule: Rule, side: Side, count: number): Rule {
  const [birth, survival] = (['birth', 'survival'] as const).map(
    (each) => (around: number) =>
      livesOn(rule, each, around) !== (each === side && liveNeighbours(around, rule.neighbourhood) === count),
  );
  return ruleOfConditions(birth, survival, rule.neighbourhood, rule.states);
}

export function withStates(rule: Rule, states: number): Rule {
  if (isMap(rule)) {
    // A hexagonal table is read in another order without a count of states.
    const suffix = states === 2 && rule.neighbourhood !== 'hexagonal' ? '' : `/${states}`;
    return { ...rule, states, text: rule.text.replace(/\/\d+$/, '') + suffix };
  }
  return ruleOfConditions(
    (around) => livesOn(rule, 'birth', around),
    (around) => livesOn(rule, 'survival', around),
    rule.neighbourhood,
    states,
  );
}

function livesOn({ table }: Rule, side: Side, around: number): boolean {
  return table[side === 'survival' ? around | CENTRE : around & ~CENTRE] === 1;
}

function isMap({ text }: Rule): boolean {
  return text.startsWith('MAP');
}
