import { useEffect } from 'preact/hooks';

/** Calls `onReturn` when the user comes back to the page, perhaps from the chat or the settings. */
export function useReturn(onReturn: () => void): void {
  useEffect(() => {
    addEventListener('focus', onReturn);
    return () => removeEventListener('focus', onReturn);
  }, [onReturn]);
}
