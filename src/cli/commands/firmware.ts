import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { atPlace, LifeError } from '../../core/util/errors.ts';
import { printable } from '../../core/util/text.ts';
import { avrdudeArguments, firmwareImage } from '../../nokia/image.ts';
import { toIntelHex } from '../../nokia/intel-hex.ts';
import type { Settings } from '../../nokia/settings.ts';
import { differsOnlyInSettings, sketchFiles } from '../../nokia/sketch.ts';
import { writeAtomically, writeFolderAtomically } from '../files/atomic-file.ts';
import { type ChipOptions, chipSettings } from './chip-settings.ts';
import { report } from '../process/messages.ts';
import { shellWord } from '../process/shell.ts';
import { explained } from '../process/system-errors.ts';

interface FirmwareOptions extends ChipOptions {
  readonly output: string;
}

export async function firmware(file: string | undefined, options: FirmwareOptions): Promise<void> {
  const settings = await chipSettings(file, options);
  if (/\.hex$/i.test(options.output)) return writeImage(options.output, settings);
  await writeSketch(sketchFolder(options.output), settings);
}

/** The IDE wants NAME.ino in a folder NAME, so `NAME.ino` and `NAME/NAME.ino` both mean that folder. */
export function sketchFolder(output: string): string {
  const stem = /^(.*[^/\\])\.ino$/i.exec(output)?.[1];
  if (stem === undefined) return output;
  return basename(resolve(dirname(stem))) === basename(stem) ? dirname(stem) : stem;
}

async function writeImage(path: string, settings: Settings): Promise<void> {
  await writeAtomically(path, [Buffer.from(toIntelHex(firmwareImage(settings)))]);
  report(
    `${path} is for an ATmega328P at ${settings.clockMhz} MHz; to flash it, with your serial port for PORT, and -b 115200 under Optiboot:`,
  );
  console.log(printable(avrdudeArguments(path).map(shellWord).join(' ')));
}

async function writeSketch(folder: string, settings: Settings): Promise<void> {
  const name = basename(resolve(folder));
  const files = Object.entries(atPlace({ fileName: folder }, () => sketchFiles(name, settings)));
  await writeFolderAtomically(
    folder,
    files
      .filter(([fileName, text]) => needsWriting(join(folder, fileName), text))
      .map(([fileName, text]) => [fileName, [Buffer.from(text)]]),
  );
  const processor = settings.clockMhz === 16 ? '5V, 16 MHz' : '3.3V, 8 MHz';
  report(
    `open ${join(folder, `${name}.ino`)} in the Arduino IDE, and choose "Arduino Pro or Pro Mini" (${processor})`,
  );
}

/** Throws where writing would undo the user's own changes. */
function needsWriting(path: string, text: string): boolean {
  let old: string;
  try {
    if (!existsSync(path)) return true;
    // Git and editors on Windows change the ends of lines unasked.
    old = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  } catch (error) {
    throw explained(error, path, 'read');
  }
  const wanted = text.replaceAll('\r\n', '\n');
  if (differsOnlyInSettings(old, wanted)) return old !== wanted;
  throw new LifeError('this has changes that a new sketch would undo; choose another folder', {
    fileName: path,
  });
}
