// The system clipboard carries RLE.
import { signal } from '@preact/signals';
import { COMMANDS, type SystemClipboard } from '../../../core/editor/commands/commands.ts';
import type { Copied, Pasted } from '../../../core/editor/tools/clipboard.ts';
import { looksLikeRuleFile } from '../../../core/rules/tree/names.ts';
import { writeLater } from '../../util/clipboard.ts';
import { shortNameOfRule } from '../../util/rule-names.ts';
import { messageOf } from '../../util/wording.ts';
import type { PageControls } from './controls.ts';

export class PageClipboard implements SystemClipboard {
  /** The rule of the last pattern pasted, if that was not the document's. */
  readonly stampRule = signal<string | undefined>(undefined);
  private readonly app: PageControls;
  private writesUnderWay = 0;

  constructor(app: PageControls) {
    this.app = app;
  }

  async write(copying: Promise<Copied>, isCut: boolean): Promise<void> {
    const coming = copying.then(({ rle = '' }) => rle);
    this.writesUnderWay++;
    const [text, isWritten] = await Promise.all([coming, writeLater(coming)]).finally(
      () => this.writesUnderWay--,
    );
    if (isWritten || writeByEvent(text)) this.app.notices.show(isCut ? 'Cut as RLE.' : 'Copied as RLE.');
    else this.app.warn('The browser keeps the clipboard closed, so only Edit › Paste here has these cells.');
  }

  /** The view zooms out until there is room for the stamp. */
  async showPasted(pasted: Pasted | undefined): Promise<void> {
    const { view, cursor, notices } = this.app;
    if (!pasted)
      return this.app.warn('The browser keeps the clipboard closed to this button. Paste with the keys.');
    const { box, otherRule, losesStates, warnings } = pasted;
    this.stampRule.value = otherRule;
    view.makeRoomFor(box, cursor.isTouch.value);
    for (const warning of warnings) notices.show(warning);
    if (!otherRule) return;
    const advice = losesStates ? ' Switch to it first to keep all its states.' : '';
    notices.show(`This pattern is made for another rule (${shortNameOfRule(otherRule)}).${advice}`);
  }

  /** For a button. The browser may ask the user first; if it refuses, what was last copied here is pasted. */
  async pasteByAsking(): Promise<void> {
    // There is no clipboard object on plain http.
    const read = async (): Promise<string> => navigator.clipboard.readText();
    await this.paste(await read().catch(() => undefined));
  }

  async paste(read: string | undefined): Promise<void> {
    // The system's clipboard does not have the last copy yet.
    const text = this.writesUnderWay > 0 ? undefined : read;
    if (text?.trim() === '') return this.app.warn('The clipboard holds no pattern.');
    if (text !== undefined && looksLikeRuleFile(text)) return this.app.files.keepRule(text);
    try {
      await COMMANDS.paste(this.app, { text });
    } catch (error) {
      const reason = messageOf(error).replace(/^(\d+)(:\d+)?:/, 'line $1:');
      this.app.warn(`The clipboard holds no pattern that can be pasted here: ${reason}`);
    }
  }
}

/** Pages served without HTTPS have no `navigator.clipboard`. */
function writeByEvent(text: string): boolean {
  const write = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('copy', write, { capture: true });
  const isWritten = document.execCommand('copy');
  removeEventListener('copy', write, { capture: true });
  return isWritten;
}
