import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CLOSE_FRAME } from '../frame-message';
import { useModal } from '../hooks/use-modal';
import { trusted } from './trusted';

/** One of the extension's pages over the chat. The site's scripts cannot see into it. */
export function FrameDialog({ url, onDismiss }: { url: string; onDismiss(): void }): JSX.Element {
  const dialog = useModal();
  const frame = useRef<HTMLIFrameElement>(null);

  useLayoutEffect(() => {
    const onMessage = trusted(({ source, data }: MessageEvent) => {
      if (source === frame.current?.contentWindow && data === CLOSE_FRAME) onDismiss();
    });
    addEventListener('message', onMessage);
    return () => removeEventListener('message', onMessage);
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape is `cancel`
    <dialog aria-label="Carryover" ref={dialog} onCancel={trusted(onDismiss)} onClick={trusted(onDismiss)}>
      <iframe title="Carryover" src={url} ref={frame} onLoad={() => frame.current?.contentWindow?.focus()} />
    </dialog>
  );
}
