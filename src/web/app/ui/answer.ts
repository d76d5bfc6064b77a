import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../util/wording.ts';

/** Neither is there until the first answer comes. */
interface Answer<Value> {
  readonly value?: Value;
  readonly refusal?: string;
}

/** Asks at first, and again whenever `key` changes. The last answer stands until the next has come. */
export function useAnswer<Value>(ask: () => Promise<Value>, key?: unknown): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({});
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setAnswer({ value }),
      (error: unknown) => isWanted && setAnswer({ refusal: messageOf(error) }),
    );
    return () => void (isWanted = false);
  }, [key]);
  return answer;
}
