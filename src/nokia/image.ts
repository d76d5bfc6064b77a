// A ready image, with no compiler: the prebuilt one, with its settings block filled in.
import prebuiltHex from '../../firmware/prebuilt.hex?raw';
import { columnsOf } from './board.ts';
import { fromIntelHex } from './intel-hex.ts';
import { fieldsOf, type Settings, SHOW_EDGES } from './settings.ts';

const MARKER = 'ZIVOT-1\0';

/** The contents of flash, from address 0. */
export function firmwareImage(settings: Settings): Uint8Array {
  const image = fromIntelHex(prebuiltHex);
  image.set(settingsBlock(settings), String.fromCharCode(...image).indexOf(MARKER) + MARKER.length);
  return image;
}

/** The `Settings` of firmware/settings.h after its marker. The AVR is little-endian and pads nothing. */
function settingsBlock(settings: Settings): number[] {
  const { firstScene, cells, birth, survival, edges } = fieldsOf(settings);
  const bytes = (value: number, count: number): number[] =>
    Array.from({ length: count }, (_, byte) => (value >> (8 * byte)) & 0xff);
  return [
    settings.clockMhz,
    settings.contrast,
    ...bytes(settings.intervalMs, 2),
    Number(settings.programme.kind === 'pattern'),
    firstScene,
    ...bytes(birth, 2),
    ...bytes(survival, 2),
    SHOW_EDGES.indexOf(edges),
    ...columnsOf(cells).flatMap((column) => bytes(column, 3)),
  ];
}

/** The words of the command that flashes an image, unquoted. `PORT` stands for the user's serial port. */
export function avrdudeArguments(hexPath: string): string[] {
  return [...'avrdude -p atmega328p -c arduino -b 57600 -P PORT -U'.split(' '), `flash:w:${hexPath}:i`];
}

export function avrdudeCommand(hexPath: string): string {
  return avrdudeArguments(hexPath).join(' ');
}
