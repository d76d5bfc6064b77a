import './nokia.css';
import { strToU8, zipSync } from 'fflate';
import { Download, Power } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { createPattern } from '../../../core/pattern/pattern.ts';
import { NOKIA_BOARD } from '../../../nokia/board.ts';
import { avrdudeCommand, firmwareImage } from '../../../nokia/image.ts';
import { toIntelHex } from '../../../nokia/intel-hex.ts';
import { type Programme, programmeOf, type Settings, showFrom } from '../../../nokia/settings.ts';
import { sketchFiles } from '../../../nokia/sketch.ts';
import { DEFAULT_TUNING, MAX_CONTRAST, type Tuning } from '../../../nokia/tuning.ts';
import { download } from '../../util/download.ts';
import { useAnswer } from '../ui/answer.ts';
import { Button } from '../ui/button.tsx';
import { Problem, Slider } from '../ui/fields.tsx';
import { SidePanel } from '../ui/side-panel.tsx';
import { Glass } from './glass.tsx';
import { useApp, useDerived } from '../model/app.ts';
import type { ChipPattern } from '../../worker/chip.ts';

const HEX_FILE = 'life.hex';
const SKETCH_NAME = 'Life';

export function NokiaPanel(): JSX.Element {
  const { session, panels } = useApp();
  // Changes with each edit, and each generation that the editor stops at.
  const version = useDerived(
    ({ editVersion, generation, isPlaying, advance }) =>
      `${editVersion} ${isPlaying || advance ? '' : generation}`,
  );
  const hasChipBoard = useDerived(
    ({ board }) => board?.width === NOKIA_BOARD.width && board.height === NOKIA_BOARD.height,
  );
  const [isShow, setIsShow] = useState(false);
  const [tuning, setTuning] = useState(DEFAULT_TUNING);
  const { value: programme, refusal } = useAnswer(
    async () => (isShow ? showFrom() : programmeFor(await session.chipPattern())),
    isShow || version.value,
  );
  const settings = useMemo(() => programme && { ...tuning, programme }, [tuning, programme]);

  return (
    <SidePanel
      name="nokia"
      title="Nokia 5110"
      action={<Button label="Switch off and on" icon={Power} onClick={() => setTuning({ ...tuning })} />}
      closeLabel="Close the Nokia 5110"
    >
      <Glass settings={settings} />
      <Problem text={refusal} />
      {!hasChipBoard.value && !isShow && (
        <Button
          label="Draw on a 42×24 board…"
          onClick={() => (panels.dialog.value = { name: 'board', size: NOKIA_BOARD })}
        />
      )}
      <Button label="Play the show of ten rules" aria-pressed={isShow} onClick={() => setIsShow(!isShow)} />
      <div class="actions">
        <Button
          label="HEX file"
          icon={Download}
          showsLabel
          disabled={!settings}
          onClick={() => settings && saveImage(settings)}
        />
        <Button
          label="Sketch"
          icon={Download}
          showsLabel
          disabled={!settings}
          onClick={() => settings && saveSketch(settings)}
        />
      </div>
      <details>
        <summary>Settings and flashing</summary>
        <TuningFields tuning={tuning} onChange={setTuning} />
        <code>{avrdudeCommand(HEX_FILE)}</code>
        <p class="hint">This is the real firmware on an emulated chip. It has never run on real hardware.</p>
      </details>
    </SidePanel>
  );
}

function TuningFields({
  tuning,
  onChange,
}: {
  tuning: Tuning;
  onChange: (tuning: Tuning) => void;
}): JSX.Element {
  const { contrast, intervalMs, clockMhz } = tuning;
  return (
    <>
      <Slider
        label="Contrast"
        min={30}
        max={MAX_CONTRAST}
        value={contrast}
        reading={String(contrast)}
        onChange={(value) => onChange({ ...tuning, contrast: value })}
      />
      <Slider
        label="Interval"
        min={2}
        max={100}
        value={intervalMs / 10}
        reading={`${intervalMs} ms`}
        onChange={(tens) => onChange({ ...tuning, intervalMs: 10 * tens })}
      />
      <Button
        label="A 3.3 V board, at 8 MHz"
        aria-pressed={clockMhz === 8}
        onClick={() => onChange({ ...tuning, clockMhz: clockMhz === 8 ? 16 : 8 })}
      />
    </>
  );
}

function programmeFor({ cells, rule, edges = 'plane' }: ChipPattern): Programme {
  return programmeOf(createPattern({ cells, rule, board: { ...NOKIA_BOARD, edges } }));
}

function saveImage(settings: Settings): void {
  download(new Blob([toIntelHex(firmwareImage(settings))]), HEX_FILE);
}

function saveSketch(settings: Settings): void {
  const files = Object.entries(sketchFiles(SKETCH_NAME, settings));
  const archive = zipSync(
    Object.fromEntries(files.map(([name, text]) => [`${SKETCH_NAME}/${name}`, strToU8(text)])),
  );
  download(new Blob([archive.slice()], { type: 'application/zip' }), `${SKETCH_NAME}.zip`);
}
