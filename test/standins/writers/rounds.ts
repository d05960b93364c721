import type { Random } from '../random';
import type { Topic } from './topics';

type Round = [prompt: string, reply: string];

/** Writes the rounds of one chat, and remembers what they have settled so far. */
export function roundWriter(topic: Topic, { pick, between }: Random): (number: number) => Round {
  const values = new Map<string, number>();
  const versions = new Map<string, number>();
  const rules = [...topic.rules];

  const sentence = (part: string) =>
    pick([
      () => `If ${pick(topic.worries)}, the ${part} should ${pick(topic.measures)}.`,
      () =>
        `The ${part} depends on the ${pick(topic.parts)}, so I would ${pick(topic.measures)} there first.`,
      () =>
        `Expect about ${between(3, 900)} records a week, which is small enough that you can simply ${pick(topic.measures)}.`,
      () =>
        `It is tempting to ignore the case where ${pick(topic.worries)}, but it costs roughly ${between(2, 40)} lines to handle.`,
      () =>
        `A cheap safeguard is to **${pick(topic.measures)}**, and to look at the result after ${between(2, 30)} days.`,
      () =>
        `You can test this by pretending that ${pick(topic.worries)} and watching what the ${pick(topic.parts)} does.`,
    ])();
  const paragraph = (part: string) => Array.from({ length: between(2, 5) }, () => sentence(part)).join(' ');

  const discussion = (part: string): Round => {
    const worry = pick(topic.worries);
    const steps = [1, 2, 3].map((step) => `${step}. In the ${pick(topic.parts)}, ${pick(topic.measures)}.`);
    return [
      pick([
        `What should the ${part} do when ${worry}?`,
        `I am worried about the ${part}. Suppose ${worry}: what then?`,
      ]),
      `${paragraph(part)}\n\n${steps.join('\n')}\n\n${paragraph(part)}`,
    ];
  };

  const rule = (part: string): Round => {
    const next = rules.shift();
    if (!next) return discussion(part);
    return [`${next} Now, back to the ${part}.`, `Noted, and I will keep to that.\n\n${paragraph(part)}`];
  };

  const change = (part: string): Round => {
    const [name, unit] = pick(topic.values);
    const old = values.get(name);
    const value = (old ?? 10) + between(1, 15);
    values.set(name, value);
    return [
      old
        ? `Change of plan: the ${name} is now ${value} ${unit}, not ${old}.`
        : `Set the ${name} to ${value} ${unit}.`,
      `The ${name} is ${value} ${unit} from here on.\n\n${paragraph(part)}`,
    ];
  };

  const code = (part: string): Round => {
    const name = `run_${part.replaceAll(' ', '_')}`;
    const version = (versions.get(name) ?? 0) + 1;
    versions.set(name, version);
    const worry = pick(topic.worries);
    const lines = [
      `def ${name}(items: list[dict], *, limit: int = ${between(5, 500)}) -> list[dict]:`,
      `    """Version ${version}: copes when ${worry}."""`,
      '    kept = []',
      '    for item in items[:limit]:',
      `        if item.get("score", 0) < ${between(1, 99) / 100}:`,
      `            continue  # ${pick(topic.measures)}`,
      '',
      `        kept.append({**item, "attempts": ${between(1, 9)}})`,
      '    return kept',
    ];
    return [
      version > 1
        ? `\`${name}\` fails when ${worry}. Can you fix it?`
        : `Write the code for the ${part}, please.`,
      `Here is version ${version} of \`${name}\`.\n\n\`\`\`python\n${lines.join('\n')}\n\`\`\`\n\n${paragraph(part)}`,
    ];
  };

  const table = (part: string): Round => {
    const rows = [1, 2, 3].map(
      () => `| ${pick(topic.measures)} | ${between(1, 12)} | ${pick(['low', 'medium', 'high'])} |`,
    );
    return [
      `Compare our options for the ${part} in a table.`,
      `These are the realistic choices.\n\n| Option | Hours | Risk |\n| --- | --- | --- |\n${rows.join('\n')}\n\n${paragraph(part)}`,
    ];
  };

  const maths = (part: string): Round => {
    const tries = between(2, 9);
    return [
      `How likely is the ${part} to fail at least once in ${tries} runs?`,
      `Call the chance of one failure $p$, and take the runs as independent.\n\n$$P = 1 - (1 - p)^{${tries}}$$\n\n${paragraph(part)}`,
    ];
  };

  const awkward = (part: string): Round => [
    `The ${part} printed this:\n\n\tC:\\data\\new_${between(10, 99)}\\*.csv  [skipped]\n    <b>naïve café</b> & "Ørsted" 東京 🙂\n\n# not a heading, __init__ and \`ticks\` stay as typed`,
    `That looks like an encoding fault, since \`naïve\` and 東京 arrive in one line.\n\n> ${sentence(part)}\n\n${paragraph(part)}`,
  ];

  const kinds = [rule, change, code, discussion, table, change, code, maths, awkward, discussion];
  return (number) => {
    const part = pick(topic.parts);
    if (number === 0) return [topic.opening, `Let us start with the ${part}.\n\n${paragraph(part)}`];
    // One of each kind comes first, so that even a short chat has them all.
    const [prompt, reply] = (kinds[number - 1] ?? pick(kinds))(part);
    return [`${prompt} (Item ${number} on my list.)`, `${reply}\n\nThat settles item ${number}.`];
  };
}
