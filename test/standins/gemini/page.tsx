import { start } from '../page/app';
import { bootAs, request } from '../page/boot';
import { Sidebar } from '../page/parts';
import { PAGE_HEADER } from '../protocol';
import { createEditor } from './editor';
import { accountPrefix, type GeminiOptions } from './options';
import { HOME, Surface } from './surface';
import { BATCH, GENERATE, refusalNamed } from './wire';

const { options } = bootAs<GeminiOptions>();

start({
  layout: { mounted: Infinity, tail: 0, page: 10 },
  storesBranch: true,
  refusalNamed,
  createEditor,
  themeAttributes: (theme) => ({ class: `${theme}-theme` }),

  locate: ({ pathname }) => ({
    threadId: /\/app\/([^/]+)$/.exec(pathname)?.[1] ?? null,
    home: null,
    temporary: false,
    model: null,
  }),

  load(id) {
    const args = JSON.stringify([`c_${id}`, 10, null, 1, [0], [4], null, 1]);
    return fetch(`${accountPrefix(options.account)}${BATCH}?rpcids=hNvQHb&rt=c`, {
      method: 'POST',
      headers: { [PAGE_HEADER]: '1' },
      body: new URLSearchParams({
        at: options.token,
        'f.req': JSON.stringify([[['hNvQHb', args, null, 'generic']]]),
      }),
    });
  },

  send: (outgoing, signal) => request(GENERATE, outgoing, signal),

  /** Each frame holds all the text so far. */
  async *read(response) {
    let unfinished = '';
    let seen = 0;
    for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      const lines = (unfinished + chunk).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines.filter((candidate) => candidate.startsWith('[['))) {
        const text: string = JSON.parse(JSON.parse(line)[0][2])[4][0][1][0];
        yield text.slice(seen);
        seen = text.length;
      }
    }
  },

  started({ id, temporary }) {
    if (!temporary || options.temporaryIdInUrl) history.pushState(null, '', `${HOME}/${id}`);
  },

  view: (chat) => (
    <>
      <Sidebar newChat={{ href: HOME }} />
      <Surface key={chat.key} chat={chat} />
    </>
  ),
});
