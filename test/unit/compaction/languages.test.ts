import { describe, expect, it } from 'vitest';
import { assistant, filler, OPENING, user } from './chats';
import { digestOf, neverWithout, rulesIn, said, summaryOf } from './digests';
import { LANGUAGES } from './languages';

/** A reply that gives no sign of whether the message was a rule. */
const worked = (text) => [user(text), assistant('A loaf.')];
const version = (number) =>
  `\`\`\`js\nconst total = (order) => {\n  const sum_v${number} = add(order, ${number});\n  return sum_v${number};\n};\n\`\`\``;

describe.each(Object.entries(LANGUAGES))(
  'a chat in %s',
  (_, { rules, remarks, command, acknowledgement, idea, rejection, offer, assent }) => {
    it.each(rules)('has the rule “%s”', async (rule) => {
      expect(rulesIn(await digestOf(worked(rule), 100))).toBe(`- ${rule}`);
    });

    it.each(remarks)('has no rule in “%s”', async (remark) => {
      expect(rulesIn(await digestOf(worked(remark), 100))).toBe('');
    });

    it('has a rule in a command that was only acknowledged, and none in one that was carried out', async () => {
      const rulesAfter = async (reply) => rulesIn(await digestOf([user(command), assistant(reply)], 100));
      expect(await rulesAfter(acknowledgement)).toBe(`- ${command}`);
      expect(await rulesAfter(`${acknowledgement}\n\n${idea}`)).toBe('');
    });

    it('keeps an idea only with its rejection', () =>
      neverWithout([assistant(idea), user(rejection)], idea, rejection.slice(0, 8)));

    it('keeps the last of three versions, whole, and the offer that the tail accepts', async () => {
      const summary = await summaryOf(
        [
          ...OPENING,
          ...[1, 2, 3].flatMap((number) => [user('?'), assistant(version(number))]),
          ...filler(3000),
          user('?'),
          assistant(`${idea}\n\n${offer}`),
          ...said(assent),
        ],
        { budget: 600, activeRounds: 1 },
      );
      expect(summary).toContain(version(3));
      expect(summary).not.toMatch(/sum_v[12]/);
      expect(summary.slice(-offer.length)).toBe(offer);
    });
  },
);
