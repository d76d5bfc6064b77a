// WebAssembly writes integers seven bits a byte, lowest first, with the top bit set while more follow.

export function unsigned(value: number): number[] {
  return appendUnsigned([], value);
}

export function appendUnsigned(bytes: number[], value: number): number[] {
  let rest = value;
  for (; rest > 0x7f; rest >>>= 7) bytes.push((rest & 0x7f) | 0x80);
  bytes.push(rest);
  return bytes;
}

export function signed(value: number): number[] {
  const isLast = value >= -64 && value < 64;
  return isLast ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}
