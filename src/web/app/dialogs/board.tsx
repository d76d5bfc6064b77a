import { Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/util/limits.ts';
import type { Edges } from '../../../core/pattern/board.ts';
import type { Size } from '../../../core/editor/view/camera.ts';
import { counted } from '../../../core/util/text.ts';
import { NOKIA_BOARD } from '../../../nokia/board.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, CountField, Problem, SelectField } from '../ui/fields.tsx';
import { capitalised } from '../../util/wording.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import {
  boardOf,
  canBeInfinite,
  type Dimension,
  type BoardFields,
  fieldsOf,
  isInfinite,
} from './board-fields.ts';
import { COMMANDS } from '../../../core/editor/commands/commands.ts';
import { useApp } from '../model/app.ts';

const KINDS: readonly [edges: Edges | null, name: string, meaning: string][] = [
  [null, 'Unbounded', 'The plane goes on for ever.'],
  ['plane', 'Plane', 'Cells outside the board stay dead. With an infinite side, it is a strip.'],
  ['dead-border', 'Dead border', 'The outermost ring dies at every step.'],
  ['torus', 'Torus', 'Opposite edges are joined. With an infinite side, it is a tube.'],
  ['klein-bottle', 'Klein bottle', 'Opposite edges are joined, one pair with a twist.'],
  ['cross-surface', 'Cross-surface', 'Opposite edges are joined, both pairs with a twist.'],
  ['sphere', 'Sphere', 'The top edge is joined to the left, and the right to the bottom.'],
];
const SEAMS = { horizontal: 'Top, bottom', vertical: 'Left, right' };

interface FieldsProps {
  readonly fields: BoardFields;
  readonly edit: (parts: Partial<BoardFields>) => void;
}

/** With `size`, it opens with that on offer. */
export function BoardDialog({ size }: { size: Size | undefined }): JSX.Element {
  const app = useApp();
  const [fields, setFields] = useState(() => {
    const { board = null, box = null } = app.frames.state.peek() ?? {};
    return size ? forChip(fieldsOf(board, box), size) : fieldsOf(board, box);
  });
  /** The cells that the user has been warned of losing. */
  const [lost, setLost] = useState(0n);
  const edit = (parts: Partial<BoardFields>): void => {
    setFields({ ...fields, ...parts });
    setLost(0n);
  };

  const apply = async (): Promise<'stay' | void> => {
    const board = boardOf(fields);
    const atRisk = await COMMANDS.setBoard(app, board, lost > 0n);
    setLost(atRisk);
    if (atRisk > 0n) return 'stay';
    if (board) await COMMANDS.fit(app);
    return undefined;
  };
  const cells = counted(lost, 'live cell');

  return (
    <FormDialog title="Board and edges" verb={lost > 0n ? 'Shrink anyway' : 'Apply'} onSubmit={apply}>
      <div class="kinds" role="radiogroup" aria-label="Edges">
        {KINDS.map(([edges, name]) => (
          <label key={name} class="choice">
            <input
              type="radio"
              name="edges"
              checked={edges === fields.edges}
              autofocus={edges === fields.edges}
              onChange={() => edit({ edges, shift: '0' })}
            />
            {name}
          </label>
        ))}
      </div>
      <p class="hint meaning">{KINDS.find(([edges]) => edges === fields.edges)?.[2]}</p>
      <div class="sides">
        <Side name="width" fields={fields} edit={edit} />
        {fields.edges !== 'sphere' && <Side name="height" fields={fields} edit={edit} />}
        <Seam fields={fields} edit={edit} />
      </div>
      <Button
        label="Nokia 5110: 42×24"
        icon={Smartphone}
        showsLabel
        onClick={() => edit(forChip(fields, NOKIA_BOARD))}
      />
      <Problem text={lost > 0n ? `${cells} would fall outside this board and be dropped.` : undefined} />
    </FormDialog>
  );
}

function Side({ name, fields, edit }: FieldsProps & { readonly name: Dimension }): JSX.Element {
  const isEndless = isInfinite(fields, name);
  return (
    <div>
      <CountField
        label={fields.edges === 'sphere' ? 'Side' : capitalised(name)}
        value={isEndless ? '' : fields[name]}
        placeholder={isEndless ? '∞' : undefined}
        max={LIMITS.boardSide.most}
        disabled={!fields.edges || isEndless}
        onChange={(side) => edit({ [name]: side })}
      />
      {canBeInfinite(fields) && (
        <Checkbox
          label={`Infinite ${name}`}
          value={isEndless}
          onChange={(isOn) => edit({ infinite: isOn ? name : undefined })}
        />
      )}
    </div>
  );
}

function Seam({ fields, edit }: FieldsProps): JSX.Element | null {
  const isKlein = fields.edges === 'klein-bottle';
  if (!isKlein && (fields.edges !== 'torus' || fields.infinite)) return null;
  return (
    <>
      <SelectField
        label={isKlein ? 'Twisted edges' : 'Shifted edges'}
        options={SEAMS}
        value={fields.seam}
        onChange={(seam) => edit({ seam })}
      />
      <CountField
        label={isKlein ? 'Shift, 0 or 1' : 'Shift'}
        value={fields.shift}
        min={isKlein ? 0 : -LIMITS.boardSide.most}
        max={isKlein ? 1 : LIMITS.boardSide.most}
        onChange={(shift) => edit({ shift })}
      />
    </>
  );
}

/** Edges that the Nokia 5110's firmware lacks give way to a plain torus. */
function forChip({ edges }: BoardFields, size: Size): BoardFields {
  return fieldsOf({ ...size, edges: edges === 'plane' || edges === 'dead-border' ? edges : 'torus' }, null);
}
