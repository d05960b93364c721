import { clip } from '../shorten';
import type { SummaryJob } from '../types';
import { chooser, lastOfEach } from './choose';
import { GAP, type Passage } from './passages';
import { renderDigest } from './render';
import { Selection } from './selection';
import { analyse, type Source } from './source';
import { readSummary, toSpeech } from './speech';
import { SENTENCE } from './weights';
import { isStandingRule } from './worth';

const RULES_SHARE = 0.5;
const FILLS = 3;

export function analyseJob({ turns, previous, frozen, active, count }: SummaryJob): Source {
  const middle = [...readSummary(previous), ...turns.map(toSpeech)];
  return analyse(frozen.map(toSpeech), middle, active.map(toSpeech), count);
}

/** Takes each group that fits in what is left of `tokens`, and returns what was spent. */
export function takeInTurn(selection: Selection, groups: Passage[][], tokens: number): number {
  let spent = 0;
  for (const passages of groups) {
    const group = selection.complete(passages);
    const cost = selection.costOf(group);
    if (spent + cost > tokens) continue;
    selection.take(group);
    spent += cost;
  }
  return spent;
}

/** Documents, and code that was worked on, in their latest version and newest first. */
const latestVersions = ({ codes }: Source): Passage[][] =>
  codes
    .filter((code) => !code.superseded && (code.revised || code.part?.kind === 'artifact'))
    .map((code) => code.passages)
    .reverse();

export function writeDigest(job: SummaryJob): string {
  const { budget, count } = job;
  const source = analyseJob(job);
  const selection = new Selection(source.shown, count);
  const rules = new Set(lastOfEach(source.passages.filter(isStandingRule), source.shown));

  const byText = new Map(job.keep.length > 0 ? source.passages.map((each) => [each.text.trim(), each]) : []);
  const kept: string[] = [];
  const render = (): string => renderDigest(selection.chosen, rules, kept);
  const left = (): number => budget - count(render());
  for (const text of job.keep) {
    const passage = byText.get(text.trim());
    if (passage) takeInTurn(selection, [[passage]], left());
    else if (kept.push(text) && left() < 0) kept.pop();
  }

  takeInTurn(
    selection,
    [...rules].reverse().map((rule) => [rule]),
    left() * RULES_SHARE,
  );
  takeInTurn(selection, latestVersions(source), left() * SENTENCE.wholeShare);
  const spend = chooser(source, selection, job.focus);
  for (let fill = 0; fill < FILLS; fill++) spend(left());
  while (left() < 0 && selection.giveBack(-left()));

  return render() || `${clip(source.passages.at(-1)?.text ?? '', budget - 4, count)}${GAP}`;
}
