import type { Site } from '../site';
import { limits } from './limits';

const ORIGIN = 'https://claude.ai';

const claude: Site = {
  id: 'claude',
  name: 'Claude',
  origin: ORIGIN,
  optional: false,
  limits,
  newChatUrl({ temporary, container }) {
    // Incognito is not offered inside a project, and staying incognito comes first.
    if (temporary) return `${ORIGIN}/new?incognito`;
    // `/new?project=` ignores an id that it does not like and says nothing; the project's page can be checked.
    return container ? `${ORIGIN}/project/${encodeURIComponent(container)}` : `${ORIGIN}/new`;
  },
};

export default claude;
