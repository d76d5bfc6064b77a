import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseGenerations } from '../../../core/util/counts.ts';
import { imageFormatOf, isPageName } from '../../../core/images/format.ts';
import type { ImageFormat, ImageOptions } from '../../../core/images/image.ts';
import { WHOLE_SCRIPT } from '../../../core/images/page.ts';
import type { Theme } from '../../../core/images/palette.ts';
import { chosenAges } from '../board/ages.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, SelectField } from '../ui/fields.tsx';
import { DownloadForm } from './download-form.tsx';
import { fetched } from '../../util/lazy.ts';
import type { Made } from '../../worker/files.ts';
import { type App, useApp } from '../model/app.ts';

type Format = ImageFormat | 'html';

const FORMATS: Record<Format, string> = {
  png: 'PNG',
  svg: 'SVG',
  gif: 'Animated GIF',
  html: 'Web page that runs',
};
const THEMES: Record<Theme, string> = { light: 'Light', dark: 'Dark' };

export function ExportDialog(): JSX.Element {
  const app = useApp();
  const { session, theme } = app;
  const [format, setFormat] = useState<Format>('png');
  const [colours, setColours] = useState(theme.peek());
  const [ages, setAges] = useState(chosenAges(app).peek() === 'shown');
  return (
    <Dialog title="Export a picture">
      <DownloadForm
        verb="Export"
        extension={`.${format}`}
        onName={(name) => setFormat(isPageName(name) ? 'html' : (imageFormatOf(name) ?? format))}
        make={(fields, onProgress) =>
          format === 'html'
            ? makePage(app)
            : session.files.makeImage(
                format,
                { ...optionsOf(fields), theme: colours, ages },
                proxy(onProgress),
              )
        }
      >
        <div class="columns">
          <SelectField label="Format" options={FORMATS} value={format} onChange={setFormat} />
          {format !== 'html' && (
            <>
              <SelectField label="Colours" options={THEMES} value={colours} onChange={setColours} />
              <label class="field">
                Pixels a cell
                <input name="cellSize" type="number" min={1} placeholder="Automatic" />
              </label>
            </>
          )}
          {format === 'gif' && (
            <>
              <label class="field">
                Frames
                <input name="frames" type="number" min={1} placeholder="Automatic" />
              </label>
              <label class="field">
                Generations a frame
                <input name="step" placeholder="1" />
              </label>
              <label class="field">
                Milliseconds a frame
                <input name="intervalMs" type="number" min={20} placeholder="100" />
              </label>
            </>
          )}
        </div>
        {format === 'html' ? (
          <p class="hint">One file that plays the pattern in any browser, with no network.</p>
        ) : (
          <Checkbox label="Ages and trails" value={ages} onChange={setAges} />
        )}
      </DownloadForm>
    </Dialog>
  );
}

async function makePage({ session, files }: App): Promise<Made> {
  const script = await fetched(
    fetch(WHOLE_SCRIPT).then((response) => (response.ok ? response.text() : Promise.reject(new Error()))),
  );
  return session.files.makePage(script, files.title.peek() || 'Life');
}

function optionsOf(fields: FormData): ImageOptions {
  const read = <Value,>(name: string, parse: (text: string) => Value): Value | undefined => {
    const text = fields.get(name);
    return typeof text === 'string' && text.trim() !== '' ? parse(text) : undefined;
  };
  return {
    cellSize: read('cellSize', Number),
    frames: read('frames', Number),
    step: read('step', parseGenerations),
    intervalMs: read('intervalMs', Number),
  };
}
