import { Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeSpeed } from '../../../core/playback/speed.ts';
import { PAGE_COMMANDS } from '../commands/page-commands.ts';
import { CommandButton } from '../commands/controls.tsx';
import { useApp, useDerived } from '../model/app.ts';

/** From a step a second to steps of 2^24 generations. The keys and the menu go further. */
const SPEED_LEVELS = { min: -4, max: 25 };

export function RunControls(): JSX.Element {
  const isPlaying = useDerived((state) => state.isPlaying);
  const face = isPlaying.value ? { label: 'Pause', icon: Pause } : { label: 'Play', icon: Play };
  return (
    <div class="transport">
      <CommandButton command={PAGE_COMMANDS.reset} />
      <CommandButton command={PAGE_COMMANDS.stepBack} />
      <CommandButton command={{ ...PAGE_COMMANDS.play, ...face }} isPrimary />
      <CommandButton command={PAGE_COMMANDS.step} />
      <Speed />
    </div>
  );
}

function Speed(): JSX.Element {
  const app = useApp();
  const speedLevel = useDerived((state) => state.speedLevel);
  const speedText = useDerived(({ speed }) => describeSpeed(speed));
  return (
    <div class="speed">
      <span aria-hidden>{speedText}</span>
      <input
        type="range"
        aria-label="Speed"
        aria-valuetext={speedText.value}
        {...SPEED_LEVELS}
        value={speedLevel.value ?? 0}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          app.attempt(app.session.run.changeSpeed(valueAsNumber, 0))
        }
      />
    </div>
  );
}
