import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathOf } from '../../scripts/programs.js';
import { CellsBuilder } from '../../src/core/cells/builder.ts';
import type { Cells } from '../../src/core/cells/cells.ts';
import { seededRandom } from '../../src/core/util/random.ts';
import { Device, type DeviceOptions } from '../../src/nokia/device.ts';
import { fromIntelHex } from '../../src/nokia/intel-hex.ts';
import { DISPLAY_HEIGHT, DISPLAY_WIDTH } from '../../src/nokia/pcd8544.ts';
import { scratchFolder } from './life.ts';

/** Builds the C files of a folder with avr-gcc alone, as docs/nokia5110.md says to. Returns Intel HEX. */
export function buildWithGcc(folder: string): string {
  const scratch = scratchFolder();
  const [elf, hex] = ['life.elf', 'life.hex'].map((name) => join(scratch, name));
  const sources = readdirSync(folder).filter((name) => name.endsWith('.c'));
  const flags = ['-mmcu=atmega328p', '-DF_CPU=16000000', '-Os', '-Wall', '-Werror'];
  execFileSync('avr-gcc', [...flags, ...sources.sort(), '-o', elf], { cwd: folder });
  execFileSync('avr-objcopy', ['-O', 'ihex', elf, hex]);
  return readFileSync(hex, 'utf8');
}

export function buildWithArduino(sketch: string, clockMhz: number): Uint8Array {
  const pathIn = (name: string, ending: string) =>
    execFileSync('dpkg', ['-L', name], { encoding: 'utf8' })
      .split('\n')
      .find((path) => path.endsWith(ending))!;
  const build = scratchFolder();
  execFileSync('arduino-builder', [
    '-compile',
    `-hardware=${pathIn('arduino-core-avr', '/hardware')}`,
    `-hardware=${pathIn('arduino-builder', 'share/arduino-builder')}`,
    `-tools=${dirname(pathOf('avr-gcc')!)}`,
    `-fqbn=arduino:avr:pro:cpu=${clockMhz}MHzatmega328`,
    // Debian's Arduino core needs this with Debian's compiler.
    '-prefs=compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__',
    `-build-path=${build}`,
    sketch,
  ]);
  return fromIntelHex(
    readFileSync(
      join(
        build,
        readdirSync(build).find((name) => name.endsWith('.ino.hex'))!,
      ),
      'utf8',
    ),
  );
}

export function folderOf(files: Record<string, string>): string {
  const folder = join(scratchFolder(), 'Life');
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export interface Frame {
  pixels: Uint8Array;
  /** When it ended. */
  ms: number;
}

/** Switches a chip on, and decodes its first frames from the pins. */
export function framesOf(image: Uint8Array, count: number, options: Partial<DeviceOptions> = {}) {
  const device = new Device(image, { clockMhz: 16, noise: seededRandom('noise'), ...options });
  const frames: Frame[] = [];
  device.display.onFrame = () =>
    frames.push({
      pixels: device.display.pixels(),
      ms: device.ms,
    });
  while (frames.length < count) {
    if (device.ms > (frames.at(-1)?.ms ?? 0) + 5000)
      throw new Error(`no frame came after frame ${frames.length}`);
    device.runFor(1);
  }
  return { device, frames: frames.slice(0, count), faults: [...device.display.faults] };
}

/** The cells of a frame. Throws unless each is a solid 2×2, but for a line of `progress` pixels at the bottom. */
export function cellsIn(pixels: Uint8Array, progress = 0): Cells {
  const builder = new CellsBuilder({ x: -21n, y: -12n });
  const [width, height] = [DISPLAY_WIDTH, DISPLAY_HEIGHT];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = pixels[(y & ~1) * width + (x & ~1)];
      const expected = y === height - 1 && x < progress ? 1 : cell;
      if (pixels[y * width + x] !== expected) throw new Error(`pixel (${x}, ${y}) is not ${expected}`);
      if (cell && ((x | y) & 1) === 0) builder.addCell(x >> 1, y >> 1);
    }
  }
  return builder.build();
}
