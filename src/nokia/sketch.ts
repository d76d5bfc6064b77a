/// <reference types="vite/types/importMeta.d.ts" />
import { LifeError } from '../core/util/errors.ts';
import { quote } from '../core/util/text.ts';
import { columnLiterals } from './board.ts';
import { fieldsOf, type Settings, showFrom } from './settings.ts';
import { DEFAULT_TUNING } from './tuning.ts';

const SOURCES = import.meta.glob<string>('../../firmware/*.{c,h,ino}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/**
 * The files of an Arduino sketch, by name, for a folder called `name`. Only numbers reach the source: nothing
 * that a pattern's file said can become code.
 */
export function sketchFiles(name: string, settings: Settings): Record<string, string> {
  if (!/^\w[\w.-]{0,62}$/.test(name)) {
    throw new LifeError(
      `the Arduino IDE cannot open a sketch named ${quote(name)}; use letters, digits, _ and -`,
    );
  }
  // These paths are Vite's, and have forward slashes on every system.
  const byName = Object.entries(SOURCES).map(([path, text]) => [path.replace(/^.*\//, ''), text] as const);
  const { 'sketch.ino': sketch, 'config.h': config, ...others } = Object.fromEntries(byName);
  return { [`${name}.ino`]: sketch, 'config.h': configured(config, settings), ...others };
}

/** Whether two versions of a sketch's file are the same, but for what `Settings` decide and for line endings. */
export function differsOnlyInSettings(a: string, b: string): boolean {
  const settings = { ...DEFAULT_TUNING, programme: showFrom() };
  const [first, second] = [a, b].map((text) => configured(text.replaceAll('\r\n', '\n'), settings));
  return first === second;
}

/** The clock is left as it is, since the IDE's choice of processor sets it. */
function configured(config: string, settings: Settings): string {
  const { firstScene, cells, birth, survival, edges } = fieldsOf(settings);
  const mask = (bits: number): string => `0b${bits.toString(2).padStart(9, '0')}`;
  const values: Record<string, string | number | undefined> = {
    CONTRAST: settings.contrast,
    INTERVAL_MS: settings.intervalMs,
    PLAY: `PLAY_${settings.programme.kind.toUpperCase()}`,
    FIRST_SCENE: firstScene,
    BIRTH: mask(birth),
    SURVIVAL: mask(survival),
    EDGES: `EDGES_${edges.toUpperCase().replace('-', '_')}`,
    CELLS: cells.box ? `\\\n  ${columnLiterals(cells).join(', \\\n  ')}` : 'COLUMN(0)',
  };
  return config.replace(
    /^#define (\w+) ((?:.*\\\n)*.*)$/gm,
    (_, key: string, value: string) => `#define ${key} ${values[key] ?? value}`,
  );
}
