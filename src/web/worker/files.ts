import type { Editor } from '../../core/editor/editor.ts';
import { NO_PAST } from '../../core/editor/document/past.ts';
import { LifeError } from '../../core/util/errors.ts';
import { formatOfFileName, type WritableFormat } from '../../core/formats/format.ts';
import { LIMITS, pastLimit } from '../../core/util/limits.ts';
import { readPattern } from '../../core/formats/read.ts';
import { patternBytes } from '../../core/formats/write.ts';
import type { ImageFormat, ImageOptions } from '../../core/images/image.ts';
import { pageOf } from '../../core/images/page.ts';
import type { Pattern } from '../../core/pattern/pattern.ts';
import { textOf, unpacked } from '../../core/formats/decode.ts';
import type { Rule } from '../../core/rules/rule.ts';
import type { Size } from '../../core/editor/view/camera.ts';
import { type Bitmap, bitmapOfAll } from '../render/bitmap.ts';
import { makeBackup, type Restored, restoreBackup } from '../storage/all-work.ts';
import { runInSlices } from '../../core/util/task.ts';
import { browserClock } from '../util/clock.ts';
import { fragmentOf, patternOfFragment } from '../../core/formats/link.ts';
import { documentOf, isListed, type RecordSummary, VERSION } from '../storage/record.ts';
import {
  findRuleFile,
  forgetRuleFile,
  keepRuleFile,
  listRuleFiles,
  withRules,
} from '../storage/rule-files.ts';
import { listSummaries, readRecord } from '../storage/store.ts';
import { fetched } from '../util/lazy.ts';
import type { Tabs } from './tabs.ts';

export interface Made {
  readonly blob: Blob;
  readonly warnings: readonly string[];
}

export interface EarlierDocuments {
  readonly summaries: readonly RecordSummary[];
  /** Those that this page has a tab for. */
  readonly openIds: readonly string[];
  /** Records of a later version can only be counted. */
  readonly laterCount: number;
}

/** The worker's side of opening, saving, exporting and sharing. A refusal leaves every document as it was. */
export class Files {
  private readonly tabs: Tabs;
  /** Of the file that is being made. */
  private making = new AbortController();

  constructor(tabs: Tabs) {
    this.tabs = tabs;
  }

  // Opening, each in a tab. One that `isBehind` leaves the shown tab as it is.

  /** Returns the reader's warnings. */
  async openFile(file: File, isBehind?: boolean): Promise<string[]> {
    const warnings: string[] = [];
    const { name: fileName } = file;
    const bytes = await bytesOf(file, fileName);
    const onWarning = (warning: string): number => warnings.push(warning);
    const pattern = await withRules(() => {
      warnings.length = 0;
      return readPattern(bytes, { fileName, onWarning, rules: findRuleFile });
    });
    await this.open(pattern, fileName, isBehind);
    return warnings;
  }

  /** The server has read the file already, and sends it in a format of its own choice. */
  async openOffer(blob: Blob, fileName: string): Promise<void> {
    const bytes = await bytesOf(blob, fileName);
    return this.open(await withRules(() => readPattern(bytes)), fileName);
  }

  async openText(text: string): Promise<void> {
    return this.open(await withRules(() => readPattern(text)), '');
  }

  async openLink(fragment: string, isBehind?: boolean): Promise<void> {
    return this.open(await withRules(() => patternOfFragment(fragment)), '', isBehind);
  }

  // Rule files.

  async keepRule(given: File | string): Promise<{ name: string; isStored: boolean }> {
    if (typeof given === 'string') return keepRuleFile(given);
    return keepRuleFile([...textOf(unpacked(await bytesOf(given, given.name)))].join(''), given.name);
  }

  listRules(): Promise<string[]> {
    return listRuleFiles();
  }

  forgetRule(name: string): Promise<void> {
    return forgetRuleFile(name);
  }

  // Earlier documents.

  async listEarlier(): Promise<EarlierDocuments> {
    await this.tabs.flush();
    const all = await listSummaries();
    return {
      summaries: all.filter(isListed),
      openIds: this.tabs.recordIds(),
      laterCount: all.filter(({ version }) => version > VERSION).length,
    };
  }

  async thumbnailOf(id: string, room: Size): Promise<{ bitmap: Bitmap | undefined; rule: Rule }> {
    const record = await readRecord(id);
    const { cells, rule } = (await withRules(() => documentOf(record))).pattern;
    return { bitmap: bitmapOfAll(cells, room), rule };
  }

  /** All the work, with any that the store has refused. */
  makeBackup(): Promise<Made> {
    return this.make('application/octet-stream', async (onWarning) => {
      await this.tabs.flush();
      return makeBackup(this.tabs.unsavedDocuments(), onWarning);
    });
  }

  async restoreBackup(file: File): Promise<Restored> {
    await this.tabs.flush();
    return restoreBackup(await bytesOf(file, file.name), file.name);
  }

  // Making files and links.

  shareFragment(): string {
    return fragmentOf(this.editor.snapshot());
  }

  /** RLE, unless the document came from a macrocell file or is too large for anything else. Both keep everything. */
  usualFormat(): WritableFormat {
    try {
      patternBytes(this.editor.snapshot(), 'rle');
    } catch (error) {
      if (error instanceof LifeError) return 'mc';
      throw error;
    }
    return formatOfFileName(this.tabs.shown.autosave.fileName) === 'mc' ? 'mc' : 'rle';
  }

  /** What a file in this format would lose. It throws if there can be no such file. */
  warningsOf(format: WritableFormat, embedRule: boolean): string[] {
    const warnings: string[] = [];
    patternBytes(this.editor.snapshot(), format, {
      embedRule,
      onWarning: (warning) => warnings.push(warning),
    });
    return warnings;
  }

  makeFile(format: WritableFormat, gzip: boolean, embedRule: boolean): Promise<Made> {
    const pattern = this.editor.snapshot();
    return this.make('application/octet-stream', async (onWarning, signal) => {
      function* collect(): Generator<undefined, Uint8Array[]> {
        const chunks = [];
        for (const chunk of patternBytes(pattern, format, { gzip, embedRule, onWarning }))
          yield void chunks.push(chunk);
        return chunks;
      }
      return runInSlices(collect(), browserClock, () => {
        signal.throwIfAborted();
      });
    });
  }

  /** Progress runs from 0 to 1. */
  makeImage(format: ImageFormat, options: ImageOptions, onProgress: (share: number) => void): Promise<Made> {
    const moment = options.ages
      ? this.editor.snapshotWithAges()
      : { pattern: this.editor.snapshot(), agesBefore: undefined };
    return this.make(format === 'svg' ? 'image/svg+xml' : `image/${format}`, async (onWarning, signal) => {
      const { pattern, agesBefore } = await moment;
      const { renderImage } = await fetched(import('../../core/images/image.ts'));
      const bytes = await runInSlices(
        renderImage(pattern, format, { ...options, agesBefore, onWarning }),
        browserClock,
        (share) => {
          signal.throwIfAborted();
          onProgress(share);
        },
      );
      return [bytes];
    });
  }

  /** `script` is the viewer's, which only the page may fetch. */
  makePage(script: string, title: string): Promise<Made> {
    return this.make('text/html', async () => [
      new TextEncoder().encode(pageOf(this.editor.snapshot(), script, { title })),
    ]);
  }

  cancelMaking(): void {
    this.making.abort(new LifeError('cancelled'));
  }

  private get editor(): Editor {
    return this.tabs.shown.editor;
  }

  private open(pattern: Pattern, fileName: string, isBehind?: boolean): Promise<void> {
    return this.tabs.open({ pattern, past: NO_PAST, fileName }, isBehind);
  }

  private async make(
    type: string,
    write: (onWarning: (warning: string) => void, signal: AbortSignal) => Promise<Uint8Array[]>,
  ): Promise<Made> {
    this.cancelMaking();
    this.making = new AbortController();
    const warnings: string[] = [];
    const chunks = await write((warning) => warnings.push(warning), this.making.signal);
    return { blob: new Blob(chunks as Uint8Array<ArrayBuffer>[], { type }), warnings };
  }
}

async function bytesOf(blob: Blob, fileName: string): Promise<Uint8Array> {
  if (blob.size > LIMITS.fileSize.most) throw pastLimit('the file', LIMITS.fileSize, { fileName });
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new LifeError('the browser cannot read it; it may be a folder, or too large', { fileName });
  }
}
