// Lists of objects, with a count for each kind.

export function totalOf(kinds: readonly { readonly count: number }[]): number {
  return kinds.reduce((sum, { count }) => sum + count, 0);
}

/** For sorting. Ties go by apgcode, so the order never depends on which was seen first. */
export function mostCommonFirst<Kind extends { apgcode: string; count: number }>(a: Kind, b: Kind): number {
  return b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1);
}
