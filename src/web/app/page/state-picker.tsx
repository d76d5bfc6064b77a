import './state-picker.css';
import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { stateName } from '../../../core/render/colours.ts';
import { drawWith } from '../commands/tools.ts';
import { Menu } from '../ui/menu.tsx';
import { useApp, useDerived } from '../model/app.ts';

/** More states than this are shown as a grid of numbered swatches. */
const LONGEST_LIST = 10;

/** In a corner of the board, while the rule has states to choose from. */
export function StatePicker(): JSX.Element | null {
  const app = useApp();
  const drawState = useDerived((state) => state.drawState);
  const { rule } = app.frames;
  const { states } = rule.value;
  if (states === 2) return null;
  const chosen = drawState.value ?? 1;
  const face = (
    <>
      <span class="hint">Draw</span> <State state={chosen} />
      <ChevronDown size={16} aria-hidden />
    </>
  );
  return (
    <div class={states > LONGEST_LIST ? 'state-picker many' : 'state-picker'}>
      <Menu label="State to draw" face={face}>
        {Array.from({ length: states - 1 }, (_, index) => index + 1).map((state) => (
          <button
            key={state}
            type="button"
            role="menuitemradio"
            aria-checked={state === chosen}
            aria-label={`${state} ${stateName(rule.value, state)}`}
            title={stateName(rule.value, state)}
            tabIndex={-1}
            onClick={({ currentTarget }) => {
              currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
              app.attempt(drawWith(app, state));
            }}
          >
            <State state={state} />
          </button>
        ))}
      </Menu>
    </div>
  );
}

function State({ state }: { state: number }): JSX.Element {
  const { palette, frames } = useApp();
  return (
    <>
      <i class="swatch" style={{ background: palette.value.states[state] }} />
      <b>{state}</b> <span class="name">{stateName(frames.rule.value, state)}</span>
    </>
  );
}
