import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centre, containsPoint } from '../../src/render/canvas/box.ts';
import { SpatialIndex } from '../../src/render/canvas/spatial-index.ts';

const PAGE = { x: 0, y: 0, width: 400, height: 570 };
const place = fc.integer({ min: -50, max: 600 });
const size = fc.integer({ min: 1, max: 600 });
const anyBox = fc.record({ x: place, y: place, width: size, height: size });

test('the index finds, in order, every box that holds the middle of another', () => {
  fc.assert(
    fc.property(fc.array(anyBox), anyBox, (boxes, other) => {
      const index = new SpatialIndex<typeof PAGE>(PAGE);
      for (const box of boxes) index.add(box, box);
      const holdsIt = (box: typeof PAGE) => containsPoint(box, centre(other));
      expect(index.candidatesFor(other).filter(holdsIt)).toEqual(boxes.filter(holdsIt));
    }),
  );
});
