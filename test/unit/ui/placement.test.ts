import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cardSpace, meterSpot, spotsByTurn } from '../../../src/ui/overlay/placement';

const box = (left, top, width, height) => ({ left, top, right: left + width, bottom: top + height });
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const within = (inner, { width, height }) =>
  inner.left >= 0 && inner.top >= 0 && inner.right <= width && inner.bottom <= height;
const page =
  ({ controls = [], texts = [] }) =>
  (spot) => {
    if (controls.some((control) => overlap(control, spot))) return 'control';
    return texts.some((text) => overlap(text, spot)) ? 'text' : 'nothing';
  };

const METER = { width: 80, height: 26 };
const WIDE = { width: 1200, height: 800 };
const NARROW = { width: 400, height: 800 };
const wideFrame = box(250, 660, 700, 100);
const narrowFrame = box(10, 660, 380, 100);

const between = (min, max) => fc.integer({ min, max });
const anyBox = fc
  .tuple(between(-50, 1200), between(-50, 800), between(20, 900), between(20, 500))
  .map((sides) => box(...sides));
const anyViewport = fc.record({ width: between(280, 1400), height: between(240, 900) });

describe('the meter', () => {
  it('takes the margin beside the composer', () => {
    expect(meterSpot(wideFrame, METER, WIDE, page({}))).toEqual(box(958, 726, 80, 26));
  });

  it('goes under the composer in a narrow window', () => {
    expect(meterSpot(narrowFrame, METER, NARROW, page({}))).toEqual(box(302, 763, 80, 26));
  });

  it('leaves small print readable, and then stays put as text scrolls under it', () => {
    const smallPrint = box(0, 765, 400, 20);
    for (const texts of [[smallPrint], [smallPrint, box(200, 0, 200, 660)]]) {
      expect(meterSpot(narrowFrame, METER, NARROW, page({ texts }))).toEqual(box(302, 626, 80, 26));
    }
  });

  it('floats in the corner with no composer', () => {
    expect(meterSpot(null, METER, WIDE, page({}))).toEqual(box(1104, 758, 80, 26));
  });

  it('is always in view, and never on the composer or a control', () => {
    const layouts = [fc.option(anyBox), fc.array(anyBox, { maxLength: 4 }), anyViewport];
    fc.assert(
      fc.property(...layouts, (frame, controls, viewport) => {
        const spot = meterSpot(frame, METER, viewport, page({ controls }));
        fc.pre(spot !== null);
        expect(within(spot, viewport)).toBe(true);
        expect([frame, ...controls].filter((other) => other && overlap(other, spot))).toEqual([]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('cards', () => {
  it('rise from a composer at the bottom, and hang from one at the top', () => {
    expect(cardSpace(wideFrame, null, WIDE)).toMatchObject({ from: 'bottom', bottom: 652, right: 950 });
    expect(cardSpace(box(250, 100, 700, 100), null, WIDE)).toMatchObject({ from: 'top', top: 208 });
  });

  it('cover the composer of a low window, but neither the meter nor Send', () => {
    const [frame, meter] = [box(240, 130, 380, 240), box(500, 96, 110, 26)];
    const space = cardSpace(frame, meter, { width: 640, height: 400 });
    expect([meter, box(240, 320, 380, 50)].filter((kept) => overlap(space, kept))).toEqual([]);
  });

  it('always have a readable space in view', () => {
    fc.assert(
      fc.property(fc.option(anyBox), anyViewport, (frame, viewport) => {
        const space = cardSpace(frame, null, viewport);
        expect(within(space, viewport)).toBe(true);
        expect(space.bottom - space.top).toBeGreaterThanOrEqual(180);
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});

it('keeps the pin button by the column, and in view, for a tall message that spans the window', () => {
  const [spot] = spotsByTurn(box(0, -3000, 1200, 3500), wideFrame, { width: 28, height: 28 }, WIDE);
  expect(spot).toEqual(box(958, 64, 28, 28));
});
