import { signal } from '@preact/signals';
import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { wholeOf } from '../../core/editor/edits.ts';
import { centreOf } from '../../core/cells/geometry.ts';
import { newSeed } from '../../core/util/random.ts';
import { makeRoomFor, visibleBox } from '../board/view.ts';
import { change, state } from '../session.ts';
import { Button } from '../ui/button.tsx';
import { CountField, Slider, TextField } from '../ui/fields.tsx';
import { FormDialog } from './form-dialog.tsx';

// These are kept from one fill to the next.
const percent = signal(35);
const width = signal('32');
const height = signal('32');

export function RandomDialog(): JSX.Element {
  const [seed, setSeed] = useState(newSeed);
  const { selection, board = null } = state.peek() ?? {};
  const target = selection ? 'the selection' : wholeOf(board) ? 'the whole board' : undefined;

  const fill = async (): Promise<void> => {
    const size = target
      ? { width: 1n, height: 1n }
      : { width: countOf(width.value), height: countOf(height.value) };
    const middle = centreOf(visibleBox());
    const box = { x: middle.x - size.width / 2n, y: middle.y - size.height / 2n, ...size };
    await change(({ editor }) => editor.fillRandomly(percent.value / 100, seed, box));
    makeRoomFor(box);
  };

  return (
    <FormDialog title="Random fill" verb="Fill" onSubmit={fill}>
      <p class="hint">Fills {target ?? 'the middle of the view'}. The same seed gives the same cells.</p>
      <Slider
        label="Density"
        min={0}
        max={100}
        value={percent.value}
        reading={`${percent.value}%`}
        onChange={(value) => (percent.value = value)}
      />
      <div class="row">
        <TextField label="Seed" value={seed} onChange={setSeed} />
        <Button label="New seed" icon={Dices} onClick={() => setSeed(newSeed())} />
      </div>
      {!target && (
        <div class="row">
          <CountField label="Width" value={width.value} onChange={(value) => (width.value = value)} />
          <CountField label="Height" value={height.value} onChange={(value) => (height.value = value)} />
        </div>
      )}
    </FormDialog>
  );
}

/** A number field also takes `1e3`. */
function countOf(text: string): bigint {
  return BigInt(Number(text));
}
