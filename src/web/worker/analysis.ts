import type { Analyst, Question, Report } from '../../core/editor/analyst.ts';
import type { Editor } from '../../core/editor/editor.ts';
import type { Box } from '../../core/cells/geometry.ts';
import { fetched } from '../lazy.ts';

/** The editor's analyst, whose code is fetched at the first call. */
export class Analysis {
  private readonly editor: Editor;

  constructor(editor: Editor) {
    this.editor = editor;
  }

  async ask(question: Question): Promise<void> {
    (await this.analyst()).ask(question);
  }

  async cancel(): Promise<void> {
    // Not at once, which would overtake a question that waits for the code.
    (await this.analyst().catch(() => undefined))?.cancel();
  }

  async report(): Promise<Report | undefined> {
    return (await this.analyst()).report();
  }

  async find(apgcode: string): Promise<Box | undefined> {
    return (await this.analyst()).find(apgcode);
  }

  async togglePausing(): Promise<void> {
    const analyst = await this.analyst();
    analyst.pauseWhenSettled(!analyst.pausesWhenSettled);
  }

  private analyst(): Promise<Analyst> {
    return fetched(this.editor.loadAnalyst());
  }
}
