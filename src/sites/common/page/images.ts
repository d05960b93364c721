import type { ImagePart } from '../../../conversation/turn';
import { all } from './elements';

const LARGEST_ICON = 64;
/** A thumbnail's size says nothing of the picture that the model saw. */
const LARGEST_THUMBNAIL = 400;

/** The pictures attached to a message or made for it. Those inside `prose` are links to the web. */
export function imagesIn(message: Element, prose: string): ImagePart[] {
  const images = new Map<string, ImagePart>();
  for (const image of all('img[src]', message) as HTMLImageElement[]) {
    const width = Math.max(Number(image.getAttribute('width')) || 0, image.naturalWidth);
    const height = Math.max(Number(image.getAttribute('height')) || 0, image.naturalHeight);
    const isIcon = (width > 0 && width <= LARGEST_ICON) || image.src.includes('favicon');
    if (isIcon || images.has(image.src) || message.contains(image.closest(`${prose}, [aria-hidden="true"]`)))
      continue;
    images.set(image.src, {
      kind: 'image',
      name: image.alt,
      ...(height && width > LARGEST_THUMBNAIL ? { width, height } : {}),
    });
  }
  return [...images.values()];
}
