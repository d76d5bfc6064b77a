import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildWithGcc } from '../support/avr.ts';
import { ROOT } from '../support/life.ts';
import { lacks } from '../support/programs.ts';

test.skipIf(lacks('avr-gcc'))('firmware/prebuilt.hex is current; `npm run firmware` renews it', async () => {
  const hex = buildWithGcc(join(ROOT, 'firmware')).replaceAll('\r', '');
  await expect(hex).toMatchFileSnapshot('../../firmware/prebuilt.hex');
});
