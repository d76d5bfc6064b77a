import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Clock } from '../../../core/util/clock.ts';
import { LiveDevice } from '../../../nokia/live.ts';
import { DISPLAY_HEIGHT, DISPLAY_WIDTH } from '../../../nokia/pcd8544.ts';
import type { Settings } from '../../../nokia/settings.ts';
import { DEFAULT_TUNING, MAX_CONTRAST } from '../../../nokia/tuning.ts';
import { browserClock } from '../../util/clock.ts';
import { Problem } from '../ui/fields.tsx';
import { messageOf } from '../../util/wording.ts';

/** The display's pixels are a little taller than wide, with a hairline between them. */
const PITCH = { x: 9, y: 10 };

/** The display, on a chip that is switched on afresh whenever `settings` is another object. */
export function Glass({ settings }: { settings: Settings | undefined }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    if (!settings) return context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    const clock = catchingClock((error) => {
      live.pause();
      setFault(`the emulator has stopped (${messageOf(error)}). Switch it off and on.`);
    });
    const live = new LiveDevice(settings, String(Math.random()), clock, () => {
      const { vop, faults } = live.device.display;
      draw(context, live.pixels, vop);
      setFault([...faults][0]);
    });
    return () => live.pause();
  }, [settings]);
  return (
    <>
      <div class="bezel">
        <canvas
          ref={canvas}
          width={DISPLAY_WIDTH * PITCH.x}
          height={DISPLAY_HEIGHT * PITCH.y}
          role="img"
          aria-label="The emulated display"
        />
      </div>
      <Problem text={fault} />
    </>
  );
}

/** The emulator runs wholly in its clock's callbacks. */
function catchingClock(onError: (error: unknown) => void): Clock {
  return {
    ...browserClock,
    after: (ms, callback) =>
      browserClock.after(ms, () => {
        try {
          callback();
        } catch (error) {
          onError(error);
        }
      }),
  };
}

/** Only an impression of the contrast: real modules differ. */
function draw(context: CanvasRenderingContext2D, pixels: Uint8Array, vop: number): void {
  const { contrast: usual } = DEFAULT_TUNING;
  const shades = [
    0.04 + (0.5 * Math.max(0, vop - usual)) / (MAX_CONTRAST - usual),
    0.88 * Math.min(1, vop / usual) ** 3,
  ];
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.fillStyle = '#16241b';
  for (const [state, shade] of shades.entries()) {
    context.globalAlpha = shade;
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] !== state) continue;
      context.fillRect(
        (at % DISPLAY_WIDTH) * PITCH.x,
        Math.floor(at / DISPLAY_WIDTH) * PITCH.y,
        PITCH.x - 1,
        PITCH.y - 1,
      );
    }
  }
}
