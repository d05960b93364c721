import { JOBS, type Jobs } from './jobs';
import { jobsInThread } from './thread';

/**
 * Firefox runs the background, the popup and every page of an extension on one thread, so a job there would
 * freeze them all. Chromium's service worker is a thread of its own, and cannot start another.
 */
export const engine: Jobs = import.meta.env.FIREFOX ? jobsInThread() : JOBS;
