import { type ComponentType, h, render } from 'preact';
import { CLOSE_FRAME } from './frame-message';
import './styles/page.css';

/** Starts one of the extension's pages. Shown in the overlay's frame, it closes on Escape. */
export function renderPage(page: ComponentType): void {
  render(h(page, null), document.body);
  if (parent === window) return;
  addEventListener('keydown', ({ key, isComposing, defaultPrevented }) => {
    if (key === 'Escape' && !isComposing && !defaultPrevented) parent.postMessage(CLOSE_FRAME, '*');
  });
}
