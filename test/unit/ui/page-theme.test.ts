import { expect, it } from 'vitest';
import { lightnessOf } from '../../../src/ui/overlay/page-theme';

it.each([
  ['rgb(255, 255, 255)', 1],
  ['rgb(51, 51, 51)', 0.2],
  ['rgba(0, 0, 0, 0.95)', 0],
  ['oklch(0.98 0.01 250)', 0.98],
  ['oklch(0.2 0 none)', 0.2],
  ['oklab(0.25 -1.5e-05 0.002)', 0.25],
  ['lab(12 0 0)', 0.12],
  ['color(srgb 0.1 0.1 0.1)', 0.1],
  ['color(display-p3 1 1 1)', 1],
])('reads the lightness of %s', (colour, lightness) => {
  expect(lightnessOf(colour)).toBeCloseTo(lightness);
});

it.each(['rgba(0, 0, 0, 0)', 'oklch(1 0 0 / 0.05)', 'color(display-p3 1 1 1 / 0.5)'])(
  'looks through %s',
  (colour) => expect(lightnessOf(colour)).toBeNull(),
);
