import type { Summariser } from '../types';
import { writeDigest } from './write';

/** The default summariser: the chat's own sentences and code, chosen on the device. */
export const digest: Summariser = {
  id: 'digest-1',
  summarise: async (job) => writeDigest(job),
};
