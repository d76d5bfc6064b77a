// A user's program. It is checked against the installed types, and run in Node and in a page.
import { identify, LifeError, type Pattern, readPattern, Universe } from 'zivot';

const glider: Pattern = readPattern('bo$2bo$3o!');
const universe = new Universe(glider);
universe.advance(4000n);
const left: bigint | undefined = universe.box?.x;

function refusal(): string {
  try {
    // @ts-expect-error There is no such engine.
    return new Universe(glider, { engine: 'steam' }).engine;
  } catch (error) {
    return error instanceof LifeError ? 'refused' : 'crashed';
  }
}

console.log(`${identify(glider).name} at ${left}, ${refusal()}`);
