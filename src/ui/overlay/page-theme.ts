/** From 0 for black to 1 for white, for a computed colour. Null if much shows through it. */
export function lightnessOf(colour: string): number | null {
  const notation = colour.slice(0, colour.indexOf('('));
  const [first = 0, second = 0, third = 0, alpha = 1] = (
    colour.match(/(?<=[( ])(-?[\d.]+(e-?\d+)?|none)/g) ?? []
  ).map((channel) => Number(channel) || 0);
  if (alpha < 0.9) return null;
  if (notation.startsWith('ok')) return first;
  if (notation.startsWith('l')) return first / 100;
  return (0.3 * first + 0.59 * second + 0.11 * third) / (notation === 'color' ? 1 : 255);
}

function backgroundBehind(start: Element): { colour: string; lightness: number } | null {
  for (let element: Element | null = start; element; element = element.parentElement) {
    const colour = getComputedStyle(element).backgroundColor;
    const lightness = lightnessOf(colour);
    if (lightness !== null) return { colour, lightness };
  }
  return null;
}

interface Theme {
  dark: boolean;
  /** Null where the page's own colour would not do. */
  surface: string | null;
  fontFamily: string;
}

/** The colour and typeface that the page has at `sample`. */
export function readTheme(sample: Element): Theme {
  const background = backgroundBehind(sample);
  const { color, fontFamily } = getComputedStyle(sample);
  const lightness = background?.lightness ?? 1 - (lightnessOf(color) ?? 0);
  // Our text colours have enough contrast only on a surface near white or black.
  const legible = lightness > 0.93 || lightness < 0.21;
  return { dark: lightness < 0.5, surface: background && legible ? background.colour : null, fontFamily };
}

export function wearTheme(overlay: HTMLElement, { dark, surface, fontFamily }: Theme): void {
  overlay.dataset.theme = dark ? 'dark' : 'light';
  overlay.style.setProperty('--surface', surface);
  overlay.style.fontFamily = fontFamily;
}

/** Sites switch theme by an attribute near the root, or follow the system's. */
export function watchTheme(onChange: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(onChange);
  for (const element of [document.documentElement, document.body]) {
    if (element) observer.observe(element, { attributes: true });
  }
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', onChange, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}
