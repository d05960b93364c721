// A passage is worth the need for each name that the seed lacks so far, plus its information times its
// salience, all times its clarity. Unless a name says otherwise, a weight is a multiplier.

/** From a logistic fit of which terms real chats use again, rounded and adjusted. */
export const NEED = {
  shape: { identifier: 8.4, number: 4.8, name: 4.8, rareWord: 4, value: 0.6, commonName: 0.3 },
  odds: 0.8,
  turnsPower: 1.3,
  repeatsPower: 0.3,
  agePower: -0.9,
  /** Mostly pasted logs. */
  userOnly: 0.6,
  codeOnly: 0.8,
  quoted: 1.4,
  /** An earlier digest chose it, and kept only one of its mentions. */
  carried: 3.5,
  /** In a passage that names it and says nothing of it. */
  unexplained: 0.4,
  /** One sentence seldom says all that matters about a name. */
  secondMention: 0.15,
};

export const INFORMATION = {
  kind: { word: 0.03, name: 0.045, identifier: 0.045, number: 0.045, value: 0.045 },
  firstMention: 1.2,
  /** For each time that the seed has the term already. */
  repeated: 0.75,
  /** Added for a constraint, which is often a few common words. */
  constraint: 1.2,
};

export const SALIENCE = {
  /** In characters: salience falls in proportion beyond the first, and cues are not read beyond the second. */
  shortTurn: 300,
  essay: 1500,
  typicalTerms: 12,
  lengthPower: 0.3,
  code: 0.2,
  carried: 1.2,
  /** A model's summary, or what the user chose to keep: nothing else says it. */
  condensed: 5,
  opens: 1.2,
  answers: 1.7,
  userFigure: 2,
  constraint: 2.5,
  decision: 1.5,
  firstPerson: 1.6,
  secondPerson: 0.7,
  time: 2.4,
  past: 1.7,
  question: 0.7,
};

export const CLARITY = {
  outcome: 1.15,
  intention: 0.6,
  dangling: 0.6,
  fragment: 0.65,
  codeLine: 0.8,
  wholeCode: 1.5,
  courtesy: 0.1,
  stackFrame: 0.5,
  echoesPower: -1.5,
};

export const FOCUS = { passage: 20, turn: 2 };

/** Tokens added to each choice's cost, which favours fewer and fuller passages. */
export const COST_OF_A_CUT = 5;
/** More for the first line taken from a block, since an excerpt of code is hard to read. */
export const COST_OF_AN_EXCERPT = 4;
