import { Editor, type EditorOptions } from '../../src/core/editor/editor.ts';
import { Universe } from '../../src/core/engines/universe.ts';
import type { Pattern } from '../../src/core/pattern/pattern.ts';
import { FakeClock } from './clock.ts';

export function editorOf(pattern: Pattern, options: Partial<EditorOptions> = {}) {
  return new Editor(new Universe(pattern), {
    clock: new FakeClock(),
    intervalMs: 100,
    onChange() {},
    ...options,
  });
}
