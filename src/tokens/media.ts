import type { ImagePart } from '../conversation/turn';
import type { Family } from './family';

/** A model that reads an image as a grid of square patches, after scaling it down to two limits. */
interface PatchRule {
  patchPixels: number;
  maxSidePixels: number;
  maxPatches: number;
  tokensPerPatch: number;
}

/** The vendors' API rules. A number is a flat cost at any size. */
const IMAGE_RULES: Record<Family, PatchRule | number> = {
  o200k: { patchPixels: 32, maxSidePixels: 2048, maxPatches: 2500, tokensPerPatch: 1.2 },
  'claude-older': { patchPixels: 28, maxSidePixels: 1568, maxPatches: 1568, tokensPerPatch: 1 },
  'claude-4.7': { patchPixels: 28, maxSidePixels: 2576, maxPatches: 4784, tokensPerPatch: 1 },
  gemini: 1120,
};

/** An image of unknown size is taken for a laptop's screenshot. */
const USUAL_SIZE = { width: 1280, height: 800 };

/** One page of a document whose text we cannot see. */
export const PAGE_TOKENS: Record<Family, number> = {
  o200k: 800,
  'claude-older': 2000,
  'claude-4.7': 2300,
  gemini: 560,
};

export function imageTokens({ width = 0, height = 0 }: ImagePart, family: Family): number {
  const rule = IMAGE_RULES[family];
  if (typeof rule === 'number') return rule;
  const known = width >= 1 && height >= 1 && Number.isFinite(width * height);
  const size = known ? { width, height } : USUAL_SIZE;
  const long = Math.max(size.width, size.height);
  const short = Math.min(size.width, size.height);
  const patchesAt = (side: number): number =>
    Math.ceil(side / rule.patchPixels) * Math.ceil((side * short) / long / rule.patchPixels);
  let side = Math.min(long, rule.maxSidePixels);
  while (patchesAt(side) > rule.maxPatches) side--;
  return Math.ceil(patchesAt(side) * rule.tokensPerPatch);
}
