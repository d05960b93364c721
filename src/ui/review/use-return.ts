import { useEffect } from 'preact/hooks';

/** Calls `onReturn` when the user comes back to the page, perhaps from changing the settings. */
export function useReturn(onReturn: () => void): void {
  useEffect(() => {
    const listener = (): void => {
      if (!document.hidden) onReturn();
    };
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, [onReturn]);
}
