import { type EncodedText, encode } from './characters';
import { pieceEnd } from './pieces';

/** What one piece takes, as a whole number. It must depend on the piece's own bytes alone, as it is remembered. */
export type PieceCost = (text: EncodedText, start: number, end: number) => number;

/** What a piece adds by following the one before it. */
export type PieceJointCost = (text: EncodedText, start: number) => number;

const SLOT_BITS = 15;
/** A slot is two independent hashes of a piece, and its cost. */
const SLOT_WORDS = 3;

/**
 * Adds up a cost over a text's pieces. Words repeat, and a compaction counts the same clauses again, so
 * recent costs are kept in a table of fixed size.
 */
export class PieceSum {
  private readonly slots = new Int32Array(SLOT_WORDS << SLOT_BITS);

  constructor(
    private readonly costOf: PieceCost,
    private readonly jointCost?: PieceJointCost,
  ) {}

  of(text: string): number {
    const encoded = encode(text);
    let sum = 0;
    for (let start = 0; start < encoded.length; ) {
      const end = pieceEnd(encoded, start);
      sum += this.remembered(encoded, start, end);
      if (this.jointCost) sum += this.jointCost(encoded, start);
      start = end;
    }
    return sum;
  }

  private remembered(text: EncodedText, start: number, end: number): number {
    const { slots } = this;
    const { bytes } = text;
    let low = 0x811c9dc5 | 0;
    let high = end - start;
    for (let at = start; at < end; at++) {
      const byte = bytes[at] as number;
      low = Math.imul(low ^ byte, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ byte, 0x85ebca77);
      high ^= high >>> 13;
    }
    const slot = (low >>> (32 - SLOT_BITS)) * SLOT_WORDS;
    if (slots[slot] === low && slots[slot + 1] === high) return slots[slot + 2] as number;
    const cost = this.costOf(text, start, end);
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + 2] = cost;
    return cost;
  }
}
