import { MUTATION_KINDS } from '../standins/mutation';
import { expect, pressShortcut, test } from './fixtures';
import { numberedChat, placesIn, placesOf } from './thread';
import { button, chatTabs, meter, openChat, tokensOn } from './user';
import { EVERY_VARIANT, setUp } from './variants';

const FIRST_SEED = Number(process.env.REDESIGN_SEED ?? 1);

/** Each kind alone, then all of them on half of the names, then on every name. */
const REDESIGNS = [
  ...MUTATION_KINDS.map((kind) => ({ kinds: [kind] })),
  { kinds: MUTATION_KINDS, share: 0.5 },
  { kinds: MUTATION_KINDS },
].map((redesign, index) => ({ ...redesign, seed: FIRST_SEED + index }));

const TURNS = numberedChat(12);

/** Runs the main job as far as the sent message. Null when the product says that it cannot read the page. */
async function carryOver(page, site) {
  const opened = page.context().waitForEvent('page', { timeout: 45_000 });
  const agree = button(page, 'Compact what was read');
  const unreadable = page.getByText('Carryover cannot read this page');
  await pressShortcut(page);
  await expect(agree.or(unreadable).or(page.getByText('Continued in a new tab'))).toBeVisible({
    timeout: 30_000,
  });
  if (await unreadable.isVisible()) {
    opened.catch(() => {});
    return null;
  }
  if (await agree.isVisible()) await agree.click();
  const next = await opened;
  await expect(next.getByText('The seed is ready')).toBeVisible();
  const before = site.sent.length;
  await next.keyboard.press('Enter');
  await expect.poll(() => site.sent.length).toBe(before + 1);
  await next.close();
  return site.sent.at(-1).text;
}

for (const variant of EVERY_VARIANT) {
  test(`${variant}: the main job survives every redesign`, async ({ page, standIns }) => {
    test.slow();
    const site = setUp(standIns, variant);
    await openChat(page, site.addThread(TURNS).url);
    const figure = await tokensOn(page);
    for (const mutate of REDESIGNS) {
      await test.step(JSON.stringify(mutate), async () => {
        site.options.mutate = mutate;
        await openChat(page, site.addThread(TURNS).url);
        expect(await tokensOn(page)).toBe(figure);
        expect(placesIn(await carryOver(page, site))).toEqual(placesOf(TURNS));
      });
    }
  });

  test(`${variant}: with the JSON gone too, a redesign is read by its semantics`, async ({
    page,
    standIns,
  }) => {
    test.slow();
    const site = setUp(standIns, variant, { readFault: 404 });
    for (const mutate of REDESIGNS.slice(-2)) {
      await test.step(JSON.stringify(mutate), async () => {
        site.options.mutate = mutate;
        await openChat(page, site.addThread(TURNS).url);
        await expect(meter(page)).toContainText(/at least/i);
        expect(placesIn(await carryOver(page, site))).toEqual(placesOf(TURNS));
        expect(chatTabs(page)).toHaveLength(1);
      });
    }
  });
}
