import { parseArgs } from 'node:util';
import { playDemo, showDemo } from './demo';
import { openLive } from './live';

const EXTENSION = '.output/chrome-mv3';

const { values } = parseArgs({
  options: {
    live: { type: 'boolean' },
    profile: { type: 'string', default: '.profile' },
    screenshots: { type: 'string', default: '.output/demo' },
  },
});
const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

if (!values.live) await (hasDisplay ? showDemo(EXTENSION) : playDemo(EXTENSION, values.screenshots));
else if (hasDisplay) process.exitCode = await openLive(EXTENSION, values.profile);
else {
  console.error('--live opens a browser for you to sign in to, so it needs a display.');
  process.exitCode = 1;
}
