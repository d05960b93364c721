import { LRUCache } from 'lru-cache';
import type { CountTokens, Family } from './family';
import { FAMILIES } from './family';

const MAX_ENTRIES = 16_384;
/** Shorter texts are counted in microseconds, and would only crowd out the long ones. */
const MIN_LENGTH = 256;

const halves = new Int32Array(2);
const whole = new BigInt64Array(halves.buffer);

/** 64 bits from two independent hashes. Keying on this keeps a chat's text out of the cache. */
function fingerprint(text: string, seed: number): bigint {
  let low = seed;
  let high = text.length;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    low = Math.imul(low ^ unit, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ unit, 0x85ebca77);
    high ^= high >>> 13;
  }
  halves[0] = low;
  halves[1] = high;
  return whole[0] as bigint;
}

/** Makes a wrapper that remembers counts by content. All that it wraps share one bounded cache. */
export function createCountCache(): (family: Family, count: CountTokens) => CountTokens {
  const counts = new LRUCache<bigint, number>({ max: MAX_ENTRIES });
  return (family, count) => {
    const seed = FAMILIES.indexOf(family) << 16;
    return (text) => {
      if (text.length < MIN_LENGTH) return count(text);
      const key = fingerprint(text, seed);
      const tokens = counts.get(key) ?? count(text);
      counts.set(key, tokens);
      return tokens;
    };
  };
}
