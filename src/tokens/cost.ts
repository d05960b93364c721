export const COST_KINDS = ['user', 'replies', 'code', 'files', 'images', 'tools'] as const;

export type CostKind = (typeof COST_KINDS)[number];

/** Tokens by what takes them. */
export type Cost = Record<CostKind, number>;

export const noCost = (): Cost => ({ user: 0, replies: 0, code: 0, files: 0, images: 0, tools: 0 });

export const totalOf = (cost: Cost): number => COST_KINDS.reduce((sum, kind) => sum + cost[kind], 0);

export interface TurnCost {
  cost: Cost;
  /** False when any of it is an estimate: a private tokenizer, an image, a document with no text. */
  exact: boolean;
}
