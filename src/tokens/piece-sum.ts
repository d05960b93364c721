import { type EncodedText, encode } from './characters';
import { pieceEnd } from './pieces';
import { hashBytes } from './vocabulary';

/** What one piece takes, as a whole number. It must depend on the piece's own bytes alone, as it is remembered. */
export type PieceCost = (text: EncodedText, start: number, end: number) => number;

/** What a piece adds by following the one before it. */
export type PieceJointCost = (text: EncodedText, start: number) => number;

const SLOT_COUNT = 1 << 14;
/** A slot is a cost (4 bytes), the piece's length (1 byte) and the piece. */
const SLOT_BYTES = 32;
const LENGTH_AT = 4;
const PIECE_AT = 5;

/** Adds up a cost over a text's pieces. Words repeat, so recent costs are kept in a table of fixed size. */
export class PieceSum {
  private readonly slots = new Uint8Array(SLOT_COUNT * SLOT_BYTES);
  private readonly costs = new Int32Array(this.slots.buffer);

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
    const { slots, costs } = this;
    const { bytes } = text;
    const length = end - start;
    const slot = (hashBytes(bytes, start, end) & (SLOT_COUNT - 1)) * SLOT_BYTES;
    const shift = slot + PIECE_AT - start;
    if (slots[slot + LENGTH_AT] === length) {
      let same = start;
      while (same < end && slots[same + shift] === bytes[same]) same++;
      if (same === end) return costs[slot >> 2] as number;
    }
    const cost = this.costOf(text, start, end);
    if (length <= SLOT_BYTES - PIECE_AT) {
      costs[slot >> 2] = cost;
      slots[slot + LENGTH_AT] = length;
      for (let at = start; at < end; at++) slots[at + shift] = bytes[at] as number;
    }
    return cost;
  }
}
