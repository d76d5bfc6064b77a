/** The number of set bits in a 32-bit word. */
export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of the lowest set bit of a non-zero word. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** The index of the highest set bit of a non-zero word. */
export function highestBit(word: number): number {
  return 31 - Math.clz32(word);
}

/** A word with its lowest `count` bits set; `count` is clamped to 0..32. */
export function lowBits(count: number): number {
  return count >= 32 ? -1 : count <= 0 ? 0 : ~(-1 << count);
}

/** The cells of a row of 32 whose state is not 0. Its word in each plane lies `stride` words after the last. */
export function overlaidRow(words: Int32Array, at: number, planes: number, stride: number): number {
  let occupied = words[at];
  for (let plane = 1; plane < planes; plane++) occupied |= words[at + plane * stride];
  return occupied;
}

/** The number of binary digits in a non-negative value; 0 has none. */
export function bitLength(value: bigint): number {
  return value === 0n ? 0 : value.toString(2).length;
}

export function powerOfTwo(exponent: number): bigint {
  return 1n << BigInt(exponent);
}

/** Transposes 32×32 bits in place, by swapping the off-diagonal quarters of ever smaller squares. */
export function transposeBits(square: Int32Array): void {
  for (let size = 16, mask = 0xffff; size > 0; size >>= 1, mask ^= mask << size) {
    for (let row = 0; row < 32; row = (row + size + 1) & ~size) {
      const differing = ((square[row] >>> size) ^ square[row + size]) & mask;
      square[row] ^= differing << size;
      square[row + size] ^= differing;
    }
  }
}
