import { isShowing, start } from '../page/app';
import { request, sleep } from '../page/boot';
import { eventsOf } from '../page/events';
import { Sidebar } from '../page/parts';
import { GIZMOS, homePath, limitsOf, modelsOn, resolvedSlug, threadPath } from './catalogue';
import { Classic } from './classic';
import { createEditor } from './editor';
import { Announcer, Introduction, LoadFailure } from './parts';
import { refusalNamed } from './refusals';
import { Shell } from './shell';
import { isShell, options, state } from './state';

const REWRITE_MS = 100;
const FrontEnd = isShell ? Shell : Classic;

const rewrite = (path: string) => history.replaceState(null, '', path);

start({
  layout: isShell ? { mounted: 6, tail: 0, page: 10 } : { mounted: 10, tail: 0, page: 20 },
  storesBranch: true,
  refusalNamed,
  createEditor,
  themeAttributes: (theme): Record<string, string> => (isShell ? { 'data-theme': theme } : { class: theme }),

  locate({ pathname, searchParams }) {
    const asked = options.honoursModelParam && searchParams.get('model');
    return {
      threadId: /\/c\/([^/]+)$/.exec(pathname)?.[1] ?? null,
      home:
        (['project', 'gpt'] as const).find((home) => pathname.startsWith(`/g/${GIZMOS[home].id}`)) ?? null,
      temporary: searchParams.get('temporary-chat') === 'true',
      model: modelsOn(options.plan).find(({ slug }) => slug === asked)?.slug ?? null,
    };
  },

  load: (id) => request(`/backend-api/conversations/${id}?include_has_versions=true&num_turns=10`),

  async opened(thread) {
    if (!thread.home || location.pathname.startsWith(homePath(thread.home))) return;
    for (const path of [`/g/${GIZMOS[thread.home].id}/c/${thread.id}`, threadPath(thread)]) {
      await sleep(REWRITE_MS);
      if (isShowing(thread.id)) rewrite(path);
    }
  },

  blocksSend: ({ composer, thread }) =>
    (composer.editor?.text().length ?? 0) > limitsOf(options.plan, thread.model).messageCharacters ||
    (thread.temporary && !thread.id && !state.introduced),

  send(outgoing, signal) {
    const works = state.work && !outgoing.threadId && !outgoing.home && !outgoing.temporary;
    const model = works ? `${resolvedSlug(outgoing.model)}-wm` : outgoing.model;
    return request('/backend-api/f/conversation', { ...outgoing, model }, signal);
  },

  async *read(response) {
    for await (const { v } of eventsOf<{ v?: unknown }>(response)) if (typeof v === 'string') yield v;
  },

  starting({ thread }) {
    state.provisionalId = `${isShell ? 'local-chatgpt' : 'WEB'}:${crypto.randomUUID()}`;
    const id = isShell ? encodeURIComponent(state.provisionalId) : state.provisionalId;
    if (!thread.temporary || options.temporaryIdInUrl)
      history.pushState(null, '', threadPath({ ...thread, id }));
  },

  async started(thread) {
    await sleep(options.provisionalMs);
    if (isShowing(thread.id) && (!thread.temporary || options.temporaryIdInUrl)) rewrite(threadPath(thread));
  },

  replied(thread, isFirst) {
    if (!isFirst || !options.reloadsAfterFirstSend || thread.temporary) return;
    rewrite(threadPath(thread));
    location.reload();
  },

  leaving({ thread }) {
    state.provisionalId = '';
    if (options.keepsEarlierPage) state.earlierPage = state.surface?.innerHTML ?? '';
    if (thread.temporary && thread.id && options.temporaryLostOnLeaving) {
      navigator.sendBeacon(`/stand-in/threads/${thread.id}/left`);
    }
  },

  view: (chat) => (
    <>
      <Sidebar newChat={{ href: '/', 'data-testid': isShell ? undefined : 'create-new-chat-button' }} />
      {chat.status === 'failed' ? <LoadFailure chat={chat} /> : <FrontEnd key={chat.key} chat={chat} />}
      <Introduction chat={chat} />
      <Announcer chat={chat} />
    </>
  ),
});
