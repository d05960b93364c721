import * as v from 'valibot';
import { browser } from 'wxt/browser';
import { composedText, mayBeSent, paragraphs } from '../handoff/job';
import { onPageMessage, type PagesProtocol, type SavedSeed } from '../messaging/pages';
import { ReviewedSeed, SteeringUpdate } from '../messaging/review';
import { saveSteering } from '../store/reviews';
import { continueOnceAllowed } from './awaiting-access';
import { assertOwnPage } from './caller';
import { connectTab } from './content-scripts';
import { dropClosedReviews } from './expiry';
import { forgetChain, forgetEverything } from './forget';
import { handoffs } from './handoffs';
import { handOffReviewed } from './review';

type Data<Name extends keyof PagesProtocol> = Parameters<PagesProtocol[Name]>[0];

function serve<Name extends keyof PagesProtocol>(
  name: Name,
  schema: v.GenericSchema<Data<Name>>,
  handle: (data: Data<Name>) => Promise<ReturnType<PagesProtocol[Name]>>,
): void {
  onPageMessage<keyof PagesProtocol>(name, ({ sender, data }) => {
    assertOwnPage(sender);
    return handle(v.parse(schema, data)) as never;
  });
}

async function savedSeeds(tabId: number): Promise<SavedSeed[]> {
  const { incognito } = await browser.tabs.get(tabId);
  return (await handoffs.stranded())
    .filter((job) => job.incognito === incognito)
    .map((job) => ({
      id: job.id,
      title: job.title,
      site: job.site,
      createdAt: job.createdAt,
      text: paragraphs(job.step === 'linked' ? '' : composedText(job), job.setAside),
      maybeSent: mayBeSent(job),
    }));
}

export function servePages(): void {
  const id = v.string();
  const tabId = v.number();
  serve('savedSeeds', v.object({ tabId }), (data) => savedSeeds(data.tabId));
  serve('resumeSeed', v.object({ id, tabId }), (data) => handoffs.resume(data.id, data.tabId));
  serve('discardSeed', v.object({ id }), (data) => handoffs.discard(data.id));
  serve('forgetChain', v.object({ id }), (data) => forgetChain(data.id));
  serve('forgetEverything', v.undefined(), forgetEverything);
  serve('connectTab', v.object({ tabId }), (data) => connectTab(data.tabId));
  const flag = v.optional(v.boolean());
  const command = v.object({ type: v.literal('compact'), site: id, partial: flag, review: flag });
  serve('continueOnceAllowed', v.object({ tabId, command }), continueOnceAllowed);
  serve('saveSteering', SteeringUpdate, (data) => saveSteering(data.ref, data, data.incognito));
  serve('leaveReview', v.undefined(), dropClosedReviews);
  serve('handOffReviewed', ReviewedSeed, handOffReviewed);
}
