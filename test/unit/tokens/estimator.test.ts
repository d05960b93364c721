import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createNodeCounter } from '../../../modules/token-table/pack';
import { tally } from '../../../scripts/fit-tokens/rows';
import { dot, solve } from '../../../scripts/fit-tokens/solve';
import { weightsOf } from '../../../src/tokens/estimator';
import { WEIGHT_COUNT, WEIGHT_UNIT } from '../../../src/tokens/features';
import { anyScript, awkwardText } from './texts';

const FAMILIES = ['claude-older', 'claude-4.7', 'gemini'];

/** None was fitted to. The counts, in the order of `FAMILIES`, are ctok's and the Gemma 3 vocabulary's. */
const SAMPLES = [
  ['emoji', [64, 70, 29], 'Shipped it 🎉🚀 thanks all 🙏🙏 ✅ tests ❌ docs ⚠️ 👨‍👩‍👧 🇫🇷 😅🦀🍕'],
  [
    'LaTeX',
    [87, 115, 66],
    'The Gaussian is $$p(x) = \\frac{1}{\\sigma\\sqrt{2\\pi}} \\exp\\left(-\\frac{(x-\\mu)^2}{2\\sigma^2}\\right)$$ and $\\nabla \\times \\mathbf{E} = -\\frac{\\partial \\mathbf{B}}{\\partial t}$.',
  ],
  [
    'base64',
    [102, 109, 71],
    'Q2FycnlvdmVyIHNob3dzIGhvdyBmdWxsIGEgbG9uZyBjaGF0IGlzLCBhbmQgY29udGludWVzIGl0IGluIGEgbmV3IHRocmVhZCBpbiBvbmUgc3RlcC4=',
  ],
  [
    'German',
    [56, 74, 33],
    'Ich möchte nächste Woche mit dem Zug nach München fahren. Kannst du mir erklären, welche Verbindung am günstigsten ist und ob ich einen Sitzplatz reservieren sollte?',
  ],
  [
    'Spanish',
    [52, 60, 33],
    'Quiero viajar en tren a Sevilla la próxima semana. ¿Puedes explicarme qué conexión es la más barata y si debería reservar un asiento con antelación?',
  ],
  [
    'Russian',
    [58, 58, 35],
    'На следующей неделе я хочу поехать на поезде в Казань. Объясни, пожалуйста, какой билет дешевле и нужно ли заранее бронировать место.',
  ],
  [
    'Chinese',
    [68, 68, 42],
    '我下个星期想坐火车去上海。你能告诉我哪一趟车最便宜，以及是否需要提前预订座位吗？如果时间来得及，我还想顺便去苏州看看。',
  ],
  [
    'Japanese',
    [53, 53, 29],
    '来週、電車で京都に行きたいと思っています。どの行き方が一番安いのか、座席を事前に予約したほうがいいのか教えてください。',
  ],
  [
    'Hindi',
    [98, 98, 35],
    'मैं अगले हफ़्ते ट्रेन से जयपुर जाना चाहता हूँ। क्या आप बता सकते हैं कि सबसे सस्ता टिकट कौन सा है और क्या मुझे पहले से सीट बुक करनी चाहिए?',
  ],
];

const counter = createNodeCounter();

describe.each(FAMILIES)('the %s estimate', (family) => {
  const count = counter.count(family);

  it.each(SAMPLES)('is within a sixth on a line of %s', (_, counts, text) => {
    expect(Math.abs(count(text) / counts[FAMILIES.indexOf(family)] - 1)).toBeLessThan(1 / 6);
  });

  it('is zero for nothing and at least one for anything', () => {
    expect([count(''), count(' ')]).toEqual([0, 1]);
  });

  it('weighs the features that the fit tallies, whatever it counted before', () => {
    const weights = Float64Array.from(weightsOf(family));
    expect(weights).toHaveLength(WEIGHT_COUNT);
    const texts = fc.oneof(awkwardText, anyScript).filter(Boolean);
    const expected = (text) => Math.max(1, Math.round(dot(tally(text), weights) / WEIGHT_UNIT));
    fc.assert(
      fc.property(texts, (text) => count(text) === expected(text)),
      { seed: 47, numRuns: 1000 },
    );
  });

  it('adds up over lines, but for rounding', () => {
    const lines = SAMPLES.map(([, , text]) => `${text}\n`);
    const sum = lines.reduce((total, line) => total + count(line), 0);
    expect(Math.abs(count(lines.join('')) - sum)).toBeLessThanOrEqual((lines.length + 1) / 2);
  });

  it('reads composed and decomposed accents alike', () => {
    const text = 'Tiếng Việt có dấu, déjà vu, Übergröße';
    expect(count(text.normalize('NFD'))).toBe(count(text.normalize('NFC')));
  });

  it.each(['ab', '\u0301\u0316', '😀'])('grows in step on an unbroken run of %j', (unit) => {
    expect(count(unit.repeat(200_000)) / count(unit.repeat(2000))).toBeCloseTo(100, -1);
  });
});

it('the fit finds the best weights that are not negative, and keeps the prior where it has no data', () => {
  const equation = (amounts, target) => ({ amounts: Float64Array.from(amounts), target, scale: 1 });
  const weights = solve([equation([1, 0, 0], 3), equation([1, 1, 0], 1)], Float64Array.of(0, 0, 7), 0.001);
  expect([...weights]).toEqual([expect.closeTo(2), 0, 7]);
});
