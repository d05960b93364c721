import type { LastFigure } from '../messaging/worker';
import { memoryShelf } from './shelf';

/** By the thread's key. */
export const lastFigures = memoryShelf<LastFigure>('figure');
