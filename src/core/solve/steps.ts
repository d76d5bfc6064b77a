// Generations as parts of a formula.
import { clausesOf } from './clauses.ts';
import { FALSE, type Formula, type Literal, TRUE } from './sat/formula.ts';
import { holdsIn, type Model } from './sat/solver.ts';
import type { Place, Places, Space } from './space.ts';

const NONE: Places = new Set();

/** One generation, in which some cells are for the solver to choose. */
export class Layer {
  private readonly live: Places;
  private readonly chosen = new Map<Place, Literal>();

  /** The cells that are not free are alive if `live` has them. */
  constructor(live: Places = NONE) {
    this.live = live;
  }

  /** A solver tries false first, so it leans to the states that `usual` gives them. */
  free(formula: Formula, places: Iterable<Place>, usual: Places = NONE): this {
    for (const place of places) this.chosen.set(place, formula.newVariable() * (usual.has(place) ? -1 : 1));
    return this;
  }

  at(place: Place): Literal {
    return this.chosen.get(place) ?? (this.live.has(place) ? TRUE : FALSE);
  }

  liveIn(model: Model): Set<Place> {
    return new Set([...this.live, ...this.chosen.keys()].filter((place) => holdsIn(model, this.at(place))));
  }
}

/** Requires each of these cells to have in `after` the state that follows from `before`. */
export function* addStep(
  formula: Formula,
  { space, table }: { readonly space: Space; readonly table: Uint8Array },
  [before, after]: readonly [Layer, Layer],
  places: Iterable<Place>,
): Generator<void> {
  const clauses = clausesOf(table);
  const clause: Literal[] = [];
  for (const place of places) {
    if (space.isBorder(place)) {
      formula.add([-after.at(place)]);
      continue;
    }
    const inputs = [FALSE, ...space.squareOf(place).map((near) => before.at(near)), after.at(place)];
    for (const terms of clauses) {
      clause.length = 0;
      for (const term of terms) clause.push(term > 0 ? inputs[term] : -inputs[-term]);
      formula.add(clause);
    }
    yield;
  }
}
