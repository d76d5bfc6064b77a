// The one worker of all the viewers on a page. It is built twice: light, without the parts that
// scripts/build-viewer.js names, and whole, from whole-worker.ts.
import { expose, transfer } from 'comlink';
import { fragmentOf } from '../../core/formats/link.ts';
import { readPattern } from '../../core/formats/read.ts';
import { RLE_WRITER } from '../../core/formats/rle.ts';
import { type RuleColours, ruleColours } from '../../core/render/colours.ts';
import { holding } from '../../core/render/framing.ts';
import type { Viewport } from '../../core/render/raster.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { ruleFileOf } from '../../core/rules/tree/kind.ts';
import { LifeError } from '../../core/util/errors.ts';
import { checkLimit, LIMITS } from '../../core/util/limits.ts';
import { bitmapOf } from '../render/bitmap.ts';
import type { Frame } from '../session/frames.ts';
import { Player, type PlayerState } from './player.ts';

export interface Source {
  readonly content: string | Uint8Array;
  readonly fileName: string;
  /** The texts of rule files by name, or null for one that is not to be had. */
  readonly ruleFiles: Map<string, string | null>;
}

/** What the page needs of a rule. */
export type Look = RuleColours & Pick<Rule, 'lattice'>;

export type Opened =
  | { readonly wantedRule: string }
  | { readonly state: PlayerState; readonly name: string | undefined; readonly warnings: readonly string[] };

const players = new Map<number, Player>();
/** Those whose page has their rule and their script. */
const introduced = new WeakSet<Player>();
let onChange: ((id: number) => void) | undefined;

function playerOf(id: number): Player {
  const player = players.get(id);
  if (!player) throw new LifeError('the viewer has no pattern');
  return player;
}

/** Gives the state that an action leaves. */
function acting<Args extends unknown[]>(action: (player: Player, ...args: Args) => unknown) {
  return async (id: number, ...args: Args): Promise<PlayerState> => {
    const player = playerOf(id);
    await action(player, ...args);
    return player.state();
  };
}

const services = {
  watch(listener: (id: number) => void): void {
    onChange = listener;
  },

  open(id: number, { content, fileName, ruleFiles }: Source): Opened {
    const [warnings, wanted]: string[][] = [[], []];
    const rules = (name: string): string | undefined => {
      if (!ruleFiles.has(name)) wanted.push(name);
      return ruleFiles.get(name) ?? undefined;
    };
    try {
      const pattern = readPattern(content, {
        fileName,
        rules,
        onWarning: (text) => warnings.push(text),
      });
      const player = new Player(pattern, () => onChange?.(id));
      players.set(id, player);
      return { state: player.state(), name: pattern.name, warnings };
    } catch (error) {
      if (error instanceof LifeError && wanted.length > 0) return { wantedRule: wanted[0] };
      throw error;
    }
  },

  close(id: number): void {
    players.get(id)?.reset();
    players.delete(id);
  },

  frame(id: number, viewport: Viewport, follows: boolean): Frame<PlayerState, Look> {
    const player = playerOf(id);
    const isNew = !introduced.has(player);
    introduced.add(player);
    const state = player.state();
    const bitmap = bitmapOf(player.raster(follows ? holding(viewport, state.box) : viewport));
    const { rule } = player.start;
    const once = isNew && { rule: { ...ruleColours(rule), lattice: rule.lattice }, script: player.script };
    return transfer({ tab: id, state, bitmap, ...once }, [bitmap.tints.buffer]);
  },

  autostart: acting(
    (player, isAsked: boolean) => (isAsked || player.script.starts) && player.setPlaying(true),
  ),
  setPlaying: acting((player, isPlaying: boolean) => player.setPlaying(isPlaying)),
  togglePlaying: acting((player) => player.setPlaying(!player.state().isPlaying)),
  setAwake: acting((player, isAwake: boolean) => player.setAwake(isAwake)),
  step: acting((player, generations: bigint) => player.step(generations)),
  reset: acting((player) => player.reset()),
  changeSpeed: acting((player, levels: number) => player.changeSpeed(levels)),

  rle(id: number): string {
    const pattern = playerOf(id).snapshot();
    checkLimit('the pattern', pattern.cells.population, LIMITS.viewerCopy);
    return [...RLE_WRITER.write(pattern, () => undefined, ruleFileOf(pattern.rule))].join('');
  },

  fragment: (id: number): string => fragmentOf(playerOf(id).snapshot()),
};

export type Services = typeof services;

expose(services);
