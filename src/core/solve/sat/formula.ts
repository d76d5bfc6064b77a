/** A variable's number, from 1, or its negation. */
export type Literal = number;
/** The first variable is true in every formula. */
export const [TRUE, FALSE] = [1, -1];

/** Clauses for a SAT solver. */
export class Formula {
  variables = TRUE;
  clauses = 1;
  /** Whether it has a clause that nothing satisfies, so that no solver need be asked. */
  isFalse = false;
  private words = Int32Array.of(TRUE, 0);
  private length = this.words.length;

  /** Each clause ends in 0, as in DIMACS. */
  get literals(): Int32Array {
    return this.words.subarray(0, this.length);
  }

  newVariable(): Literal {
    return ++this.variables;
  }

  /** One of these must hold. */
  add(clause: readonly Literal[]): void {
    if (clause.includes(TRUE)) return;
    if (this.length + clause.length >= this.words.length) {
      const larger = new Int32Array(2 * (this.length + clause.length));
      larger.set(this.words);
      this.words = larger;
    }
    const start = this.length;
    for (const literal of clause) if (literal !== FALSE) this.words[this.length++] = literal;
    if (this.length === start) {
      this.isFalse = true;
      return;
    }
    this.words[this.length++] = 0;
    this.clauses++;
  }
}
