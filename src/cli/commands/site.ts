import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LifeError } from '../../core/util/errors.ts';
import { writeAtomically } from '../files/atomic-file.ts';
import { builtPath } from '../files/built.ts';
import { report } from '../process/messages.ts';
import { explained } from '../process/system-errors.ts';

/** These name the other files, so they are written last. A folder that is being served is then whole at every moment. */
const LAST = ['index.html', 'service-worker.js'];
/** It marks a folder whose writing was cut short. */
const FIRST = 'life-viewer.js';
/** Of every page that this has written. */
const MARK = '<title>Život</title>';

/** The files of an earlier version stay, since pages that are open may still ask for them. */
export async function site(folder: string): Promise<void> {
  const built = builtPath('web');
  const names = readdirSync(built, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(built, name)).isFile(),
  );
  try {
    const page = join(folder, LAST[0]);
    const taken = names.map((name) => join(folder, name)).find(existsSync);
    if (
      existsSync(page)
        ? !readFileSync(page, 'utf8').includes(MARK)
        : taken && !existsSync(join(folder, FIRST))
    )
      throw new LifeError('this belongs to another site; choose another folder', {
        fileName: existsSync(page) ? page : (taken ?? folder),
      });
    for (const name of new Set([FIRST, ...names.filter((each) => !LAST.includes(each)), ...LAST])) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      await writeAtomically(join(folder, name), [readFileSync(join(built, name))]);
    }
  } catch (error) {
    throw explained(error, folder, 'write');
  }
  report(`${folder} holds the editor, and life-viewer.js for other pages; upload it to any static host`);
}
