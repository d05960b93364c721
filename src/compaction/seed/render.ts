import { mendFences } from '../../conversation/blocks';
import { freeMark, LABELS, type LabelKey, type Message, SENTENCES, type SeedContent } from './format';
import { END, label, NO_MARK, START } from './marker';

export function renderMessage({ role, text }: Message, mark = NO_MARK, isPinned = false): string {
  return `### ${label(LABELS[isPinned ? (`${role} pinned` as const) : role], mark)}\n${mendFences(text)}`;
}

const identity = ({ role, text }: Message): string => role + text.trim();

/** `awaitsReply`: the conversation ended on a message of the user's. */
export function renderSeed(content: SeedContent, template: string, awaitsReply: boolean): string {
  const { opening, pins, summary, missing, active } = content;
  const carried = [...opening, ...pins, ...active].map((message) => message.text);
  const mark = freeMark([...carried, ...missing, summary, template]);

  const section = (key: LabelKey, body: string): string => body && `## ${label(LABELS[key], mark)}\n${body}`;
  // A pinned message that the seed shows anyway stands once, in its place.
  const unplaced = new Map(pins.map((pin) => [identity(pin), pin]));
  const inPlace = (list: Message[]): string =>
    list
      .map((each) => renderMessage(each, mark, unplaced.size > 0 && unplaced.delete(identity(each))))
      .join('\n\n');
  const [openingText, activeText] = [inPlace(opening), inPlace(active)];
  const pinsText = [...unplaced.values()].map((pin) => renderMessage(pin, mark)).join('\n\n');
  const isAnswered = summary !== '' || active.some(({ role }) => role === 'assistant');
  const openingNote = openingText && isAnswered ? `${SENTENCES.openingAnswered}\n\n` : '';
  const summarised = `### ${label(LABELS.summary, mark)}\n${mendFences(summary)}`;

  return [
    label(START, mark),
    SENTENCES.introduction,
    section('opening', openingNote + openingText),
    section('pins', pinsText),
    section('template', summary && `${mendFences(template.trim())}\n\n${summarised}`),
    section('missing', missing.map((item) => `- ${item}`).join('\n')),
    section('active', activeText),
    section('closing', awaitsReply ? SENTENCES.unanswered : SENTENCES.answered),
    label(END, mark),
  ]
    .filter(Boolean)
    .join('\n\n');
}
