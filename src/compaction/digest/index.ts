import { clip } from '../shorten';
import type { Summariser, SummaryJob } from '../types';
import { missingRequests } from './analysis/exchanges';
import { analyseJob, type Source } from './analysis/source';
import { chooser } from './choice/choose';
import { Draft } from './draft';
import { currentLines, type Passage } from './text/passages';
import { GAP, SPEAKERS } from './text/speech';

/** Of the room left when their turn comes. Rules may take all of a small digest. */
const SHARE = { rules: 0.5, leadOn: 0.5, newestCode: 0.7, otherCode: 0.2, requests: 0.06 };
const RULE_TOKENS = 400;
/** Estimated costs err on the high side, so the room that is really left is offered again. */
const FILLS = 2;

/** Documents, then code that was worked on: each in its latest version, the newest first. */
function latestVersions({ codes }: Source): Passage[][] {
  const current = codes.filter((code) => !code.superseded).reverse();
  const documents = current.filter((code) => code.part?.kind === 'artifact');
  const workedOn = current.filter((code) => code.revised && !code.part);
  return [...documents, ...workedOn].map(currentLines);
}

/** For when no whole sentence fits, or none adds anything. */
function lastWords({ passages }: Source, { budget, count }: SummaryJob): string {
  const last = passages.findLast(
    (passage) => passage.text.trim() && passage.needs.length === 0 && !passage.lapsed,
  );
  if (!last) return GAP;
  const entry = (text: string): string => `${SPEAKERS[last.speech.speaker]}: ${text}${GAP}`;
  const text = clip(last.text.trim(), budget, (start) => count(entry(start)));
  return text ? entry(text) : GAP;
}

function write(job: SummaryJob): string {
  const source = analyseJob(job);
  const draft = new Draft(source, job.count, (text) => job.budget - job.count(text));
  draft.keep(job.keep);

  const rules = [...draft.rules].reverse().map((rule) => [rule]);
  const room = draft.left();
  draft.takeInTurn(rules, Math.max(room * SHARE.rules, Math.min(room, RULE_TOKENS)));

  if (source.leadsOn) draft.takeInTurn([[source.leadsOn]], draft.left() * SHARE.leadOn);

  const versions = latestVersions(source);
  draft.takeInTurn(versions.slice(0, 1), draft.left() * SHARE.newestCode);
  draft.takeInTurn(versions.slice(1), draft.left() * SHARE.otherCode);

  const spend = chooser(source, draft.selection, job.focus);
  const rest = draft.left();
  const forRequests = rest * SHARE.requests;
  spend(rest - forRequests);
  const requests = missingRequests(source.bySpeech, draft.selection.chosen).map((request) => [request]);
  draft.takeInTurn(requests, forRequests);
  for (let fill = 0; fill < FILLS; fill++) spend(draft.left());
  return draft.finish() || lastWords(source, job);
}

/** The default summariser: the chat's own sentences and code, chosen on the device. */
export const digest: Summariser = {
  id: 'digest-6',
  summarise: async (job) => write(job),
};
