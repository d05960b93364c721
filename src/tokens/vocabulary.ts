/** Higher than every rank, so that bytes which form no token are never the next to merge. */
export const NO_RANK = (1 << 18) - 1;

const SLOT_COUNT = 1 << 19;
const PAIR_COUNT = 1 << 16;
const EMPTY_SLOT = 0;
/** A slot holds a rank in its low bits and the top of the token's hash, which settles most misses, above. */
const hashTag = (hash: number): number => (hash & ~NO_RANK) | (1 << 18);

/** The table's first words: how many tokens it holds, and how many bytes they have in all. */
const HEADER_WORDS = 2;

/** 30 bits, as the engine allocates for a larger number. */
function hashBytes(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}

const pairAt = (bytes: Uint8Array, at: number): number =>
  ((bytes[at] as number) << 8) | (bytes[at + 1] as number);

const tableSize = (tokenCount: number, byteCount: number): number =>
  4 * (HEADER_WORDS + PAIR_COUNT + SLOT_COUNT + tokenCount + 1) + byteCount;

/** Finds a token's rank from its bytes. It works on the packed table in place, so nothing is parsed. */
export class Vocabulary {
  /** The rank of every two bytes: most of what a merge asks for. */
  private readonly pairs: Int32Array;
  /** An open-addressed hash table. */
  private readonly slots: Int32Array;
  /** Where each token begins in `spellings`, by rank. */
  private readonly starts: Int32Array;
  private readonly spellings: Uint8Array;

  constructor(table: ArrayBuffer) {
    const header = new Int32Array(table, 0, Math.min(HEADER_WORDS, table.byteLength >> 2));
    const [tokenCount = 0, byteCount = 0] = header;
    if (table.byteLength !== tableSize(tokenCount, byteCount)) throw new Error('The token table is damaged.');
    const words = new Int32Array(table, header.byteLength, PAIR_COUNT + SLOT_COUNT + tokenCount + 1);
    this.pairs = words.subarray(0, PAIR_COUNT);
    this.slots = words.subarray(PAIR_COUNT, PAIR_COUNT + SLOT_COUNT);
    this.starts = words.subarray(PAIR_COUNT + SLOT_COUNT);
    this.spellings = new Uint8Array(table, table.byteLength - byteCount);
  }

  /** Makes the table from every token's bytes, in order of rank. */
  static pack(tokens: Uint8Array[]): ArrayBuffer {
    const byteCount = tokens.reduce((sum, token) => sum + token.length, 0);
    const table = new ArrayBuffer(tableSize(tokens.length, byteCount));
    new Int32Array(table, 0, HEADER_WORDS).set([tokens.length, byteCount]);
    const { pairs, slots, starts, spellings } = new Vocabulary(table);
    pairs.fill(NO_RANK);
    let offset = 0;
    for (const [rank, token] of tokens.entries()) {
      spellings.set(token, offset);
      offset += token.length;
      starts[rank + 1] = offset;
      if (token.length === 2) pairs[pairAt(token, 0)] = rank;
      const hash = hashBytes(token, 0, token.length);
      let slot = hash & (SLOT_COUNT - 1);
      while (slots[slot] !== EMPTY_SLOT) slot = (slot + 1) & (SLOT_COUNT - 1);
      slots[slot] = hashTag(hash) | rank;
    }
    return table;
  }

  rankOfPair(bytes: Uint8Array, start: number): number {
    return this.pairs[pairAt(bytes, start)] as number;
  }

  rankOf(bytes: Uint8Array, start: number, end: number): number {
    const hash = hashBytes(bytes, start, end);
    const tag = hashTag(hash);
    for (let slot = hash & (SLOT_COUNT - 1); ; slot = (slot + 1) & (SLOT_COUNT - 1)) {
      const entry = this.slots[slot] as number;
      if (entry === EMPTY_SLOT) return NO_RANK;
      if ((entry & ~NO_RANK) === tag && this.spells(entry & NO_RANK, bytes, start, end))
        return entry & NO_RANK;
    }
  }

  private spells(rank: number, bytes: Uint8Array, start: number, end: number): boolean {
    const { starts, spellings } = this;
    const shift = (starts[rank] as number) - start;
    if (starts[rank + 1] !== end + shift) return false;
    for (let at = start; at < end; at++) if (bytes[at] !== spellings[at + shift]) return false;
    return true;
  }
}
