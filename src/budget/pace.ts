const PACE_ROUNDS = 10;

/** How many more rounds fit, given the running total after each. Null with too few rounds to tell. */
export function roundsLeft(totals: number[], room: number): number | null {
  // The opening round is often a long brief, and no guide to the pace.
  const recent = totals.slice(-PACE_ROUNDS - 1);
  const [first = 0, last = 0] = [recent[0], recent.at(-1)];
  if (recent.length < 3 || last === first) return null;
  return Math.max(0, Math.floor((room - last) / ((last - first) / (recent.length - 1))));
}
