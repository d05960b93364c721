import AxeBuilder from '@axe-core/playwright';
import { expect, type Frame, type Locator, type Page } from '@playwright/test';
import axe from 'axe-core';

const listed = ({ violations }: axe.AxeResults) =>
  violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));

/** Runs axe over the page, or over the part of it that `within` selects. */
export async function expectAccessible(page: Page, within?: string): Promise<void> {
  // Otherwise axe opens a page of its own, which closes the popup.
  const builder = new AxeBuilder({ page }).setLegacyMode();
  expect(listed(await (within ? builder.include(within) : builder).analyze())).toEqual([]);
}

/** Axe does not reach into an extension's frame from the page around it. */
export async function expectAccessibleFrame(frame: Frame): Promise<void> {
  await frame.evaluate(axe.source);
  expect(listed(await frame.evaluate('axe.run()'))).toEqual([]);
}

/** Every control in `scope` can be scrolled to, and is then whole and uncovered. Nothing scrolls sideways. */
export async function expectWithinReach(scope: Locator): Promise<void> {
  const controls = scope.locator('a, button, input, select, textarea, summary').filter({ visible: true });
  await expect(controls.first()).toBeVisible();
  const faults = () =>
    controls.evaluateAll((all) => {
      const outOfReach = all.filter((control) => {
        control.scrollIntoView({ block: 'center' });
        const { left, right, top, height } = control.getClientRects()[0];
        const root = control.getRootNode() as Document;
        const isHit = (x) => control.contains(root.elementFromPoint(x, top + height / 2));
        const isCut = control.matches('button') && control.scrollWidth > control.clientWidth + 1;
        return isCut || !(control.matches('[aria-disabled]') || [left + 3, right - 3].every(isHit));
      });
      const { scrollWidth, clientWidth } = document.documentElement;
      return [
        ...outOfReach.map(({ outerHTML }) => outerHTML),
        ...(scrollWidth > clientWidth ? ['sideways'] : []),
      ];
    });
  await expect.poll(faults).toEqual([]);
}
