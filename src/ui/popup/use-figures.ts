import { useEffect, useRef, useState } from 'preact/hooks';
import { askTab } from '../../messaging/tab';
import type { Details, Preview, TabView } from '../../messaging/view';

const SETTLE_MS = 300;

/** Each is undefined until the tab answers, and null if it has none to give. */
interface Figures {
  details: Details | null | undefined;
  preview: Preview | null | undefined;
}

/** Asks at once, and again whenever the chat settles at a new size. */
export function useFigures(tabId: number, { state, streaming, meter, pins }: TabView): Figures {
  const [details, setDetails] = useState<Figures['details']>();
  const [preview, setPreview] = useState<Figures['preview']>();
  const asked = useRef(false);

  useEffect(() => {
    if (state !== 'ready' || streaming) return;
    let current = true;
    const receive = async <T>(answer: Promise<T | null>, set: (value: T | null) => void): Promise<void> => {
      const value = await answer.catch(() => null);
      if (current) set(value);
    };
    const timer = setTimeout(
      () => {
        asked.current = true;
        receive<Details>(askTab('details', undefined, tabId), setDetails);
        receive<Preview>(askTab('preview', undefined, tabId), setPreview);
      },
      asked.current ? SETTLE_MS : 0,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [tabId, state, streaming, meter?.turns, meter?.tokens, meter?.room, pins.length]);

  return { details, preview };
}
