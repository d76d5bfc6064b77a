import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxOf } from '../../../../test/support/pictures.ts';
import { centredOn, confine, fit, follow, pan, pixelOf, project, shows, snap, zoomAbout } from './camera.ts';

const SCREEN = { width: 160, height: 92 };
const position = fc.bigInt(-(2n ** 400n), 2n ** 400n);
const side = fc.nat(400).chain((bits) => fc.bigInt(1n, 2n ** BigInt(bits)));
const box = fc.record({ x: position, y: position, width: side, height: side });
const size = fc.record({
  width: fc.integer({ min: 1, max: 3000 }),
  height: fc.integer({ min: 1, max: 3000 }),
});
const zoom = fc.oneof(fc.integer({ min: -6, max: 3 }), fc.nat(400));

test('fit is the closest view that shows the box', () => {
  fc.assert(
    fc.property(box, size, (box, size) => {
      const camera = fit(box, size);
      const fitsAt = (zoom: number) =>
        box.width << 8n <= BigInt(size.width) << BigInt(zoom + 8) &&
        box.height << 8n <= BigInt(size.height) << BigInt(zoom + 8);
      expect(shows(camera, size, box)).toBe(true);
      expect(camera.zoom > -6 && fitsAt(camera.zoom - 1)).toBe(false);
    }),
  );
});

test('panning moves cells by exactly so many pixels, however far out', () => {
  fc.assert(
    fc.property(position, position, zoom, (x, y, zoom) => {
      const camera = centredOn(boxOf(x, y, 2, 2), zoom);
      const before = pixelOf(camera, SCREEN, { x, y });
      expect(pixelOf(pan(camera, 7, -3), SCREEN, { x, y })).toEqual({ x: before.x - 7, y: before.y + 3 });
    }),
  );
});

test('zooming keeps the cell under the fixed pixel', () => {
  fc.assert(
    fc.property(position, position, zoom, zoom, (x, y, from, to) => {
      const camera = pan({ x: x * 256n, y: y * 256n, zoom: from }, 50, -20);
      const fixed = { x: 30, y: 66 };
      expect(pixelOf(camera, SCREEN, { x, y })).toEqual(fixed);
      expect(pixelOf(zoomAbout(camera, SCREEN, fixed, to), SCREEN, { x, y })).toEqual(fixed);
    }),
  );
});

test('a projection covers the screen, and agrees with pixelOf', () => {
  fc.assert(
    fc.property(box, size, zoom, (box, size, zoom) => {
      const camera = snap(centredOn(box, zoom), size, { x: 0n, y: 0n }, { width: 1, height: 1 });
      const { viewport, magnification, hidden } = project(camera, size);
      const corner = { x: viewport.left << BigInt(viewport.zoom), y: viewport.top << BigInt(viewport.zoom) };
      expect(pixelOf(camera, size, corner)).toEqual({ x: 0 - hidden.x, y: 0 - hidden.y });
      const spare = viewport.width * magnification - hidden.x - size.width;
      expect(spare >= 0 && spare < magnification).toBe(true);
    }),
  );
});

test('following holds still, then centres, then zooms out, then lets go', () => {
  const camera = centredOn(boxOf(0, 0, 2, 2), -2);
  expect(follow(camera, SCREEN, boxOf(18, 0, 3, 3))).toBe(camera);
  expect(follow(camera, SCREEN, boxOf(19, 0, 3, 3))).toEqual(centredOn(boxOf(19, 0, 3, 3), -2));
  expect(follow(camera, SCREEN, boxOf(0, 0, 100, 3), 0).zoom).toBe(0);
  expect(follow(camera, SCREEN, boxOf(0, 0, 200, 3), 0)).toBe(camera);
});

test('confining stops at a long side, and centres a short one', () => {
  const bounds = boxOf(0, 0, 1000, 10);
  const camera = confine(centredOn(boxOf(-500, 300, 1, 1), 0), SCREEN, bounds);
  expect(pixelOf(camera, SCREEN, bounds)).toEqual({ x: 0, y: 41 });
});
