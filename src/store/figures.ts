import { memoryShelf } from './shelf';

/** The figure that any tab last showed for a whole thread, by the thread's key. */
export const lastFigures = memoryShelf<number>('figure');
