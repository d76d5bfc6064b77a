// What the fuzzer loads. It calls `fuzz` with each input.
import { TARGETS } from './targets.ts';

export { TARGETS };

export function fuzz(input: Buffer): void {
  TARGETS[process.env.FUZZ_TARGET ?? ''].check(input);
}
