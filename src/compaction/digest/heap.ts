/** A priority queue: `pop` gives the entry with the highest `priority`. */
export class Heap<Entry extends { priority: number }> {
  private readonly entries: Entry[] = [];

  get highest(): number {
    return this.entries[0]?.priority ?? -Infinity;
  }

  push(entry: Entry): void {
    let at = this.entries.length;
    for (let parent = this.entries[(at - 1) >> 1]; parent && parent.priority < entry.priority; ) {
      this.entries[at] = parent;
      at = (at - 1) >> 1;
      parent = this.entries[(at - 1) >> 1];
    }
    this.entries[at] = entry;
  }

  pop(): Entry | undefined {
    const { entries } = this;
    const top = entries[0];
    const last = entries.pop();
    if (!last || entries.length === 0) return top;
    const priorityAt = (index: number): number => entries[index]?.priority ?? -Infinity;
    let at = 0;
    for (;;) {
      const larger = 2 * at + (priorityAt(2 * at + 2) > priorityAt(2 * at + 1) ? 2 : 1);
      const child = entries[larger];
      if (!child || child.priority <= last.priority) break;
      entries[at] = child;
      at = larger;
    }
    entries[at] = last;
    return top;
  }
}
