import type { Role } from '../conversation/turn';
import { siteById } from '../sites/list';

/** Who wrote a message of a chat on this site. */
export const speakerOf = (role: Role, site: string): string =>
  role === 'user' ? 'You' : siteById(site).name;
