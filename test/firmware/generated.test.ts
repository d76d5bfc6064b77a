import { expect, test } from 'vitest';
import { generateHeaders } from '../../src/nokia/generate/headers.ts';

test.each(Object.entries(generateHeaders()))(
  'firmware/%s is current; `npm run firmware` renews it',
  async (name, text) => {
    await expect(text).toMatchFileSnapshot(`../../firmware/${name}`);
  },
);
