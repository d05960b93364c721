import { NO_RANK, type Vocabulary } from './vocabulary';

/** Pieces up to this many bytes share one set of arrays. A longer one gets its own, which go with it. */
const REUSED_CAPACITY = 1024;

/**
 * Byte-pair merging of one piece, keeping only the number of parts. A tournament tree gives the leftmost
 * pair of lowest rank, so a run of n bytes takes n log n steps.
 */
export class Merge {
  /** Leaf `leaves + i` is the rank of the part at byte i joined to the next; a node is its children's least. */
  private readonly tree: Int32Array;
  /** The length of the part that begins at each byte, and of the part before that one. */
  private readonly lengths: Uint8Array;
  private readonly lengthsBefore: Uint8Array;
  /** The piece, copied so that no caller's text is kept alive. */
  private readonly bytes: Uint8Array;
  private size = 0;
  private leaves = 1;
  private parts = 0;

  constructor(
    private readonly vocabulary: Vocabulary,
    capacity: number = REUSED_CAPACITY,
  ) {
    this.tree = new Int32Array(2 * powerOfTwoFrom(capacity));
    this.lengths = new Uint8Array(capacity);
    this.lengthsBefore = new Uint8Array(capacity);
    this.bytes = new Uint8Array(capacity);
  }

  /** Starts on a piece, each byte a part of its own. Carry on with the merge that this returns. */
  begin(source: Uint8Array, start: number, end: number): Merge {
    const size = end - start;
    if (size > this.bytes.length) return new Merge(this.vocabulary, size).begin(source, start, end);
    const { tree, bytes, lengths, lengthsBefore, vocabulary } = this;
    const leaves = powerOfTwoFrom(size);
    for (let at = 0; at < size; at++) {
      bytes[at] = source[start + at] as number;
      lengths[at] = 1;
      lengthsBefore[at] = 1;
    }
    for (let at = 0; at < leaves; at++) {
      tree[leaves + at] = at + 1 < size ? vocabulary.rankOfPair(bytes, at) : NO_RANK;
    }
    for (let node = leaves - 1; node > 0; node--) {
      tree[node] = lesser(tree[2 * node] as number, tree[2 * node + 1] as number);
    }
    this.size = size;
    this.parts = size;
    this.leaves = leaves;
    return this;
  }

  /** Merges while the best pair ranks below `limit`, and says how many parts are left. */
  partsBelow(limit: number): number {
    const { tree, leaves } = this;
    while ((tree[1] as number) < limit) {
      let node = 1;
      while (node < leaves) node = 2 * node + (((tree[1] as number) - (tree[2 * node] as number)) >>> 31);
      this.join(node - leaves);
    }
    return this.parts;
  }

  private join(start: number): void {
    const { bytes, lengths, lengthsBefore, vocabulary } = this;
    const middle = start + (lengths[start] as number);
    const end = middle + (lengths[middle] as number);
    lengths[start] = end - start;
    this.parts--;
    this.setRank(middle, NO_RANK);
    if (end < this.size) {
      lengthsBefore[end] = end - start;
      this.setRank(start, vocabulary.rankOf(bytes, start, end + (lengths[end] as number)));
    } else {
      this.setRank(start, NO_RANK);
    }
    if (start > 0) {
      const before = start - (lengthsBefore[start] as number);
      this.setRank(before, vocabulary.rankOf(bytes, before, end));
    }
  }

  private setRank(at: number, rank: number): void {
    const { tree } = this;
    let least = rank;
    for (let node = this.leaves + at; node > 0 && tree[node] !== least; node >>= 1) {
      tree[node] = least;
      least = lesser(least, tree[node ^ 1] as number);
    }
  }
}

/** `Math.min` without a branch: which rank is lower is a coin toss that the processor would guess wrong. */
const lesser = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));

const powerOfTwoFrom = (size: number): number => 1 << (32 - Math.clz32(size - 1));
