import { render } from 'preact';
import { locale, options, t } from './boot';
import { Chat } from './chat';
import { applyRedesign, setAttribute } from './redesign';
import type { Place, Skin } from './skin';
import './page.css';

let skin: Skin;
let chat: Chat | undefined;
let theme = options.theme;

function redraw(): void {
  if (!chat) return;
  chat.viewport.mark();
  document.title = chat.thread.title;
  render(
    <div class="app">
      {options.demo && (
        <div class="demo-banner">Demo: a local stand-in with a sample chat. This is not {location.host}.</div>
      )}
      {options.signedOut ? (
        <main class="centred">
          <a href="/login">{t('Log in')}</a>
        </main>
      ) : (
        <div class="columns">{skin.view(chat)}</div>
      )}
    </div>,
    document.body,
  );
  chat.viewport.restore();
}

function arrive(override?: Partial<Place>): void {
  if (chat) skin.leaving?.(chat);
  chat = new Chat(skin, { ...skin.locate(new URL(location.href)), ...override }, redraw);
  redraw();
}

export function navigate(path: string, override?: Partial<Place>): void {
  history.pushState(null, '', path);
  arrive(override);
}

export const isShowing = (threadId: string): boolean => chat?.thread.id === threadId;

function paintTheme(): void {
  const root = document.documentElement;
  root.style.colorScheme = theme;
  for (const [name, value] of Object.entries(skin.themeAttributes(theme))) setAttribute(root, name, value);
}

export function switchTheme(): void {
  theme = theme === 'dark' ? 'light' : 'dark';
  paintTheme();
}

export function start(siteSkin: Skin): void {
  skin = siteSkin;
  document.documentElement.lang = locale;
  applyRedesign();
  paintTheme();
  addEventListener('popstate', () => arrive());
  addEventListener('pagehide', () => chat && skin.leaving?.(chat));
  arrive();
}
