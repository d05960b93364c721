/**
 * Groups neighbours for as long as they fit in `capacity`. An item too large for it stands alone. Groups are
 * filled from the start, so adding items changes only the last.
 */
export function pack<Item>(items: Item[], capacity: number, sizeOf: (item: Item) => number): Item[][] {
  const groups: Item[][] = [];
  let left = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const size = sizeOf(item);
    if (size > left) {
      groups.push([]);
      left = capacity;
    }
    groups.at(-1)?.push(item);
    left -= size;
  }
  return groups;
}
