// The shipped counter, in the form that a token measure calls.
import { register } from 'tsx/esm/api';

const loader = register({ namespace: 'carryover-tokens', tsconfig: false });
const { createNodeCounter } = await loader.import('../modules/token-table/pack.ts', import.meta.url);
const { FAMILIES } = await loader.import('../src/tokens/family.ts', import.meta.url);
const counter = createNodeCounter();

export default function countTokens(text, family) {
  if (!FAMILIES.includes(family)) throw new Error(`Unknown family "${family}". Use ${FAMILIES.join(', ')}.`);
  return counter.count(family)(text);
}
