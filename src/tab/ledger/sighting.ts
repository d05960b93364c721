import { gistOf } from '../../conversation/gist';
import type { MountedTurn } from '../../sites/site';

/** A turn on the page. `gist` is set for a user's turn with no id, as the only way to recognise it. */
export interface Sighting extends MountedTurn {
  gist?: string;
}

/** Changes when the turn's text or images do, and costs no conversion. */
export function signatureOf({ element }: MountedTurn): string {
  const text = element.textContent ?? '';
  return `${text.length}:${element.getElementsByTagName('img').length}:${gistOf(text)}`;
}

const ALIKE_LETTERS = 32;

/** These two compare gists. The page and the site's data can each word one end of a reply differently. */
export const beginAlike = (a: string, b: string): boolean =>
  a.slice(0, ALIKE_LETTERS) === b.slice(0, ALIKE_LETTERS);
export const endAlike = (a: string, b: string): boolean =>
  a.slice(-ALIKE_LETTERS) === b.slice(-ALIKE_LETTERS);

/** A virtualised list can mount turns that are not neighbours. */
export function runsOf(sightings: Sighting[]): Sighting[][] {
  const runs: Sighting[][] = [];
  let previous: number | null = null;
  for (const sighting of sightings) {
    const skips = previous !== null && sighting.row !== null && sighting.row > previous + 1;
    if (skips || runs.length === 0) runs.push([]);
    runs.at(-1)?.push(sighting);
    previous = sighting.row;
  }
  return runs;
}
