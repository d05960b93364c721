import type { TabView } from '../messaging/view';

/** What to say of a tab that has no figure to show. */
export function describeState({ state, problem }: TabView): { title: string; advice: string } {
  switch (state) {
    case 'not-chat':
      return { title: 'No chat on this page', advice: 'Open one of your chats to see how full it is.' };
    case 'signed-out':
      return { title: 'Signed out', advice: 'Sign in to the site, and the meter will appear.' };
    case 'unreadable':
      return {
        title: 'Cannot read this chat',
        advice: `${problem ?? ''} Your chat is unchanged. Reloading the page may help.`.trim(),
      };
    default:
      return { title: 'Reading this chat…', advice: 'A long chat can take a moment.' };
  }
}
