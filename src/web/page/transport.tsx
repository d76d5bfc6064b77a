import { Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeSpeed } from '../../core/playback/speed.ts';
import { COMMANDS } from '../commands/commands.ts';
import { derive, isPlaying } from '../derived.ts';
import { act } from '../session.ts';
import { CommandButton } from './command-controls.tsx';

/** From a step a second to leaps of 2^24 generations. The keys and the menu go further. */
const RUNGS = { min: -4, max: 25 };

const rung = derive((state) => state.rung);
const speedText = derive(({ speed }) => describeSpeed(speed));

export function Transport(): JSX.Element {
  const face = isPlaying.value ? { label: 'Pause', icon: Pause } : { label: 'Play', icon: Play };
  return (
    <div class="transport">
      <CommandButton command={COMMANDS.reset} />
      <CommandButton command={COMMANDS.stepBack} />
      <CommandButton command={{ ...COMMANDS.play, ...face }} isPrimary />
      <CommandButton command={COMMANDS.step} />
      <Speed />
    </div>
  );
}

function Speed(): JSX.Element {
  return (
    <div class="speed">
      <span aria-hidden>{speedText}</span>
      <input
        type="range"
        aria-label="Speed"
        aria-valuetext={speedText.value}
        {...RUNGS}
        value={rung.value ?? 0}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          act(({ controls }) => controls.setSpeed(valueAsNumber))
        }
      />
    </div>
  );
}
