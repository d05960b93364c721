import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { serveJobs } from '../src/worker/engine/serve';

export default defineUnlistedScript(() => serveJobs());
