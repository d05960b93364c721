import { start } from '../page/app';
import { request } from '../page/boot';
import { eventsOf } from '../page/events';
import { Sidebar } from '../page/parts';
import { RECEIPT_HEADER, type Receipt } from '../protocol';
import { ORG_ID, PROJECT, RPC, threadPath } from './account';
import { createEditor } from './editor';
import { refusalOn } from './refusals';
import { isMerged, options } from './state';
import { Surface } from './surface';

const INCOGNITO_KEY = 'incognito_temporary_conversation_uuid';
const THREADS = `/api/organizations/${ORG_ID}/chat_conversations`;
const TREE_QUERY = 'tree=True&rendering_mode=messages&render_all_tools=true&consistency=strong';

const load = (threadId: string) =>
  isMerged ? request(`${RPC}/StreamTimeline`, { threadId }) : request(`${THREADS}/${threadId}?${TREE_QUERY}`);

start({
  layout: { mounted: 9, tail: 2, page: isMerged ? 16 : Infinity },
  storesBranch: !isMerged,
  load,
  createEditor,
  refusalNamed: (name) => refusalOn(options.backEnd, name),
  themeAttributes: (theme) => ({ 'data-theme': 'claude', 'data-mode': theme }),
  blocksSend: (chat) => chat.showsEarlierVersion,

  locate({ pathname, searchParams }) {
    const asked = options.honoursProjectParam && searchParams.get('project') === PROJECT.uuid;
    const inProject = asked || pathname === `/project/${PROJECT.uuid}`;
    return {
      threadId: /^\/chat\/([^/]+)$/.exec(pathname)?.[1] ?? null,
      home: inProject ? 'project' : null,
      temporary: searchParams.has('incognito') && !inProject,
      model: options.honoursModelParam ? searchParams.get('model') : null,
    };
  },

  async send(outgoing, signal) {
    if (!isMerged) {
      const action = outgoing.prompt ? 'completion' : 'retry_completion';
      return request(`${THREADS}/${outgoing.threadId ?? crypto.randomUUID()}/${action}`, outgoing, signal);
    }
    const { headers } = await request(`${RPC}/PerformAction`, outgoing, signal);
    const { threadId }: Receipt = JSON.parse(headers.get(RECEIPT_HEADER) ?? '');
    return new Response((await request(`${RPC}/StreamTimeline`, { threadId }, signal)).body, { headers });
  },

  async *read(response) {
    for await (const { delta } of eventsOf<{ delta?: { text?: string } }>(response)) yield delta?.text ?? '';
  },

  replied: ({ id }) => isMerged || load(id).then((response) => response.text()),

  started(thread) {
    if (!thread.temporary || options.temporaryIdInUrl) history.pushState(null, '', threadPath(thread));
    else sessionStorage.setItem(INCOGNITO_KEY, JSON.stringify({ uuid: thread.id }));
  },

  leaving: () => sessionStorage.removeItem(INCOGNITO_KEY),

  view: (chat) => (
    <>
      {!chat.thread.temporary && (
        <Sidebar data-testid="sidebar" newChat={{ href: '/new', 'data-row-main-button': '' }} />
      )}
      <Surface key={chat.key} chat={chat} />
    </>
  ),
});
