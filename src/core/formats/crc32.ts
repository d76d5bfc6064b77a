let crcTable: Int32Array | undefined;

/** The checksum of gzip and PNG. `before` is that of the bytes that came before these. */
export function crc32(bytes: Uint8Array, before = 0): number {
  const table = (crcTable ??= Int32Array.from({ length: 256 }, (_, entry) => {
    for (let bit = 0; bit < 8; bit++) entry = (entry >>> 1) ^ (entry & 1 ? 0xedb88320 : 0);
    return entry;
  }));
  let crc = ~before;
  for (let at = 0; at < bytes.length; at++) crc = table[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}
