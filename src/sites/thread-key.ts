/** Names a thread in the store. */
export const threadKey = (site: string, threadId: string | null): string | null =>
  threadId && `${site}/${threadId}`;
