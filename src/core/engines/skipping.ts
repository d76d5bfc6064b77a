/** A shorter run ends before a cycle would be found. */
export const LEAST_RUN = 1024n;

/** How much of this distance is whole cycles. */
export function skippable(distance: bigint, period: bigint | undefined): bigint {
  return period ? distance - (distance % period) : 0n;
}
