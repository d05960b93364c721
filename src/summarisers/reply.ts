import { findSpans, mendFences } from '../conversation/blocks';
import { limitNamedBy } from '../sites/common/page/wording';
import { CUT_OFF, type Model, REFUSED } from './model';
import { FIRST_LINE, LAST_LINE } from './prompt';

/** Shorter than this, a reply says nothing. Refusals and notices are no longer than the next two. */
const SHORTEST_SUMMARY = 12;
const LONGEST_REFUSAL = 600;
const LONGEST_NOTICE = 300;
const REFUSAL_OPENING = 100;

/** A summary reports on others. A model that speaks of what it cannot do has not written one. */
const REFUSAL =
  /^\W*(sorry|unfortunately, I|as an AI|I(['’]m| am) (sorry|afraid|unable|not able)|I (apologi[sz]e|can(['’]t|not| not)|won['’]t|will not|must decline|do(n['’]t| not) see)|lo siento|no puedo|desculpe|sinto muito|não posso|(je suis )?désolé|je ne peux pas|mi dispiace|non posso|(es )?tut mir leid|ich kann .{0,60}nicht|het spijt me|przepraszam|nie mogę|üzgünüm)|^(извините|к сожалению, я|я не могу|申し訳|すみません|很?抱歉|[对對]不起|我[无無]法|죄송)/i;
/** An error drawn as a reply, or what a model says while it works. */
const NOTICE =
  /^\W*(something went wrong|an error occurred|there was an error|network error|let me|I['’]ll|I(['’]m| am) \w+ing|thinking|working)\b|(…|\.{3})$/i;

/** Reasoning that a server has left in the answer. Some chat templates write the opening tag themselves. */
function withoutReasoning(reply: string): string {
  const opening = /^\s*<(think|thinking|reasoning)>/.exec(reply)?.[1];
  if (opening) {
    const [, ...answer] = reply.split(`</${opening}>`);
    return answer.join(`</${opening}>`);
  }
  const lone = /^<\/think>$/m.exec(reply);
  return lone && !reply.slice(0, lone.index).includes('<think>')
    ? reply.slice(lone.index + lone[0].length)
    : reply;
}

const lineOf = (words: string): RegExp => new RegExp(`^[#*_ ]{0,6}${words}[*_.: ]{0,6}$`, 'm');

const stopsMidway = (text: string): boolean =>
  /[\p{Ll}\p{Lo},;:(、，]$/u.test(text) || findSpans(text.split('\n')).some((span) => !span.close);

/** The summary in a model's reply. Throws where the reply is anything else. */
export function summaryIn(reply: string, { isOnPage }: Model): string {
  const answer = withoutReasoning(reply);
  const start = lineOf(FIRST_LINE).exec(answer);
  const body = start ? answer.slice(start.index + start[0].length) : answer;
  const end = lineOf(LAST_LINE).exec(body);
  const text = body.slice(0, end?.index).trim();

  if (text.length < SHORTEST_SUMMARY) throw new Error('The summary came back empty.');
  if (text.length <= LONGEST_REFUSAL && REFUSAL.test(text.slice(0, REFUSAL_OPENING))) {
    throw new Error(`${REFUSED} It said: “${text}”`);
  }
  if (isOnPage && !end) {
    if (text.length <= LONGEST_NOTICE && (NOTICE.test(text) || limitNamedBy(text))) {
      throw new Error(`The site showed a notice in place of a summary: “${text}”`);
    }
    if (start || stopsMidway(text)) throw new Error(CUT_OFF);
  }
  return mendFences(text);
}
