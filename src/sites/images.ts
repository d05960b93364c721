import type { ImagePart } from '../conversation/turn';
import { all } from './elements';

const LARGEST_ICON = 64;

/** The pictures attached to a message or made for it. Those inside `prose` are links to the web. */
export function imagesIn(message: Element, prose: string): ImagePart[] {
  const images = new Map<string, ImagePart>();
  for (const image of all('img[src]', message) as HTMLImageElement[]) {
    const width = Number(image.getAttribute('width')) || image.naturalWidth;
    const height = Number(image.getAttribute('height')) || image.naturalHeight;
    const isIcon = (width > 0 && width <= LARGEST_ICON) || image.src.includes('favicon');
    if (isIcon || images.has(image.src) || image.closest(`${prose}, [aria-hidden="true"]`)) continue;
    images.set(image.src, { kind: 'image', name: image.alt, ...(width && height ? { width, height } : {}) });
  }
  return [...images.values()];
}
