import { Problem } from '../../../conversation/problem';

const TIMEOUT_MS = 60_000;

function retryAfterMs(response: Response): number | undefined {
  const header = response.headers.get('retry-after') ?? '';
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? wait : undefined;
}

function problemWith(response: Response, wantsPage: boolean): Problem | null {
  const site = location.hostname;
  const { status } = response;
  if (status === 429) {
    return new Problem('rate-limited', `${site} is limiting requests (429).`, retryAfterMs(response));
  }
  if (!wantsPage && response.headers.get('content-type')?.includes('text/html')) {
    return new Problem('unreachable', `${site} answered with a web page in place of data (${status}).`);
  }
  if (status === 401) return new Problem('signed-out', `You are signed out of ${site} (401).`);
  if (status === 404) return new Problem('not-found', `${site} could not find this chat (404).`);
  if (status === 413) return new Problem('unreachable', `${site} finds this chat too large to send (413).`);
  return response.ok ? null : new Problem('unreachable', `${site} refused the request (${status}).`);
}

/**
 * Asks the page's own site for data. Anything but data is a Problem that names the cause; `explain` may
 * find a better one in a failure that only its site understands.
 */
export async function request(
  path: string,
  init: RequestInit = {},
  explain?: (failure: Response) => Promise<Problem | null>,
): Promise<Response> {
  const response = await fetch(new URL(path, location.origin), {
    // A temporary chat must not reach the disk through the HTTP cache.
    cache: 'no-store',
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...init,
  }).catch(() => {
    throw new Problem('unreachable', `${location.hostname} could not be reached.`);
  });
  const problem = problemWith(response, new Headers(init.headers).get('accept') === 'text/html');
  if (problem) throw (await explain?.(response)) ?? problem;
  return response;
}
