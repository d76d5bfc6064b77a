import { proxy } from 'comlink';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CellsBuilder } from '../../../core/cells/builder.ts';
import type { Shading } from '../../../core/solve/still/shading.ts';
import { messageOf } from '../../util/wording.ts';
import { useApp } from '../model/app.ts';
import type { Made } from './preview.tsx';

/** A still life under the document's rule, which the worker draws. A new `shade` starts afresh, and none gives undefined. */
export function useStillLife(shade: (() => Shading) | undefined): Made | undefined {
  const app = useApp();
  const { solving } = app.session;
  const [latest, setLatest] = useState<{ shade: typeof shade; made: Made }>();
  useLayoutEffect(() => {
    if (!shade) return undefined;
    let isAwaited = true;
    const show = (made: Made): void => {
      if (isAwaited) setLatest({ shade, made });
      // Progress comes by another way than the answer, and may come after it.
      isAwaited &&= made.share !== undefined;
    };
    const onProgress = proxy((share: number) => show({ share }));
    const draw = async (): Promise<Made> => {
      const [shading, builder] = [shade(), new CellsBuilder()];
      for (const at of await solving.drawStill(shading, onProgress))
        builder.addCell(at % shading.width, Math.floor(at / shading.width));
      return { cells: builder.build() };
    };
    draw().then(show, (error: unknown) => show({ problem: messageOf(error) }));
    return () => {
      isAwaited = false;
      app.attempt(solving.cancel());
    };
  }, [shade]);
  return shade && (latest?.shade === shade ? latest.made : { share: 0 });
}
