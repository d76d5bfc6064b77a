import { KINDS, type Palette } from '../rules/kind.ts';
import type { Rule } from '../rules/rule.ts';
import { isTreeRule } from '../rules/tree/kind.ts';

export type Rgb = readonly [red: number, green: number, blue: number];

/** All that its colours need of a rule. The viewer's page has this, and so none of the rules' code. */
export interface RuleColours {
  readonly states: number;
  readonly colours: Palette['colours'];
  readonly ownAlive?: Palette['colours'][number] | undefined;
}

/** A colour for each state of the rule, for every front end. The theme gives state 0, and 1 unless a rule file does. */
export function stateColours(rule: Rule, dead: Rgb, alive: Rgb): Rgb[] {
  return coloursOnGround(ruleColours(rule), dead, alive);
}

export function ruleColours(rule: Rule): RuleColours {
  const { colours } = KINDS[rule.family].palette(rule);
  return { states: rule.states, colours, ownAlive: isTreeRule(rule) ? rule.palette.alive : undefined };
}

export function coloursOnGround({ states, colours, ownAlive }: RuleColours, dead: Rgb, alive: Rgb): Rgb[] {
  const onGround = ([red, green, blue, opacity = 1]: Palette['colours'][number]): Rgb =>
    mix(dead, [red, green, blue], opacity);
  const stops = colours.map(onGround);
  const spacing = Math.min(1, (stops.length - 1) / Math.max(1, states - 3));
  return Array.from({ length: states }, (_, state) => {
    if (state === 0) return dead;
    if (state === 1) return ownAlive ? onGround(ownAlive) : alive;
    const position = (state - 2) * spacing;
    const stop = Math.floor(position);
    return mix(stops[stop], stops[stop + 1] ?? stops[stop], position - stop);
  });
}

/** What a state means, in a word or two. */
export function stateName(rule: Rule, state: number): string {
  const { names } = KINDS[rule.family].palette(rule);
  return names[Math.min(state, names.length - 1)];
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: number): number => Math.round(from[index] + share * (to[index] - from[index]));
  return [channel(0), channel(1), channel(2)];
}
