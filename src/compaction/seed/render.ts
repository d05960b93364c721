import { mendFences } from '../../conversation/blocks';
import { freeMark, LABELS, type LabelKey, type Message, SENTENCES, type SeedContent } from './format';
import { END, label, NO_MARK, START } from './marker';

export function renderMessage({ role, text }: Message, mark = NO_MARK): string {
  return `### ${label(LABELS[role], mark)}\n${mendFences(text)}`;
}

/** `awaitsReply`: the conversation ended on a message of the user's. */
export function renderSeed(content: SeedContent, template: string, awaitsReply: boolean): string {
  const { opening, pins, summary, missing, active } = content;
  const carried = [...opening, ...pins, ...active].map((message) => message.text);
  const mark = freeMark([...carried, ...missing, summary, template]);

  const section = (key: LabelKey, body: string): string => body && `## ${label(LABELS[key], mark)}\n${body}`;
  const messages = (list: Message[]): string => list.map((each) => renderMessage(each, mark)).join('\n\n');
  const summarised = `### ${label(LABELS.summary, mark)}\n${mendFences(summary)}`;

  return [
    label(START, mark),
    SENTENCES.introduction,
    section('opening', messages(opening)),
    section('pins', messages(pins)),
    section('template', summary && `${mendFences(template.trim())}\n\n${summarised}`),
    section('missing', missing.map((item) => `- ${item}`).join('\n')),
    section('active', messages(active)),
    section('closing', awaitsReply ? SENTENCES.unanswered : SENTENCES.answered),
    label(END, mark),
  ]
    .filter(Boolean)
    .join('\n\n');
}
