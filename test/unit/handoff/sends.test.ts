// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { SendWatch } from '../../../src/tab/reading/sends';

let lifetime: AbortController;

beforeEach(() => {
  lifetime = new AbortController();
  vi.useFakeTimers({ toFake: ['Date'] });
  document.body.innerHTML = '<textarea>Hello</textarea><button></button><div></div>';
});
afterEach(() => lifetime.abort());

function watch() {
  const [composer, button, band] = document.body.children;
  const page = {
    state: 'ended',
    composer: () => composer,
    sendButton: () => button,
    replyState: () => page.state,
    refusal: () => (band.textContent ? { kind: band.textContent, element: band } : null),
  };
  const sends = new SendWatch(page, lifetime.signal, { rounds: () => 1, onAnswer() {} });
  return { sends, page, composer, button, band };
}

it('gives a refusal once, however long the reply took', () => {
  const { sends, button, band } = watch();
  button.click();
  sends.takeRefusal(true);
  vi.setSystemTime(Date.now() + 600_000);
  band.textContent = 'thread-full';
  expect([sends.takeRefusal(false), sends.takeRefusal(false)]).toEqual(['thread-full', null]);
});

it('ignores a notice that is drawn again long after a reply ended well', () => {
  const { sends, button, band } = watch();
  button.click();
  sends.takeRefusal(true);
  sends.takeRefusal(false);
  vi.setSystemTime(Date.now() + 10_000);
  band.textContent = 'thread-full';
  expect(sends.takeRefusal(false)).toBeNull();
});

it('ignores a notice that was there before the message, but not the next one in the same element', () => {
  const { sends, button, band } = watch();
  band.textContent = 'other';
  sends.takeRefusal(false);
  button.click();
  expect(sends.takeRefusal(false)).toBeNull();
  band.textContent = '';
  sends.takeRefusal(true);
  band.textContent = 'thread-full';
  expect(sends.takeRefusal(false)).toBe('thread-full');
});

it('does not take Enter during a reply for a message', () => {
  const { sends, page, composer, button } = watch();
  button.click();
  page.state = 'streaming';
  composer.value = 'The next question';
  composer.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  expect(sends.attempt?.text).toBe('Hello');
});
