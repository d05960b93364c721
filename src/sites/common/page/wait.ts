/**
 * Resolves with the first truthy value of `find`, or with null after `timeoutMs`. It follows the
 * page's mutations, because a hidden tab throttles timers and runs no animation frames.
 */
export function waitFor<T>(find: () => T | null | undefined | false, timeoutMs: number): Promise<T | null> {
  return new Promise((resolve) => {
    const finish = (value: T | null): void => {
      observer.disconnect();
      clearTimeout(timer);
      resolve(value);
    };
    const check = (): void => {
      const value = find();
      if (value) finish(value);
    };
    const observer = new MutationObserver(check);
    const timer = setTimeout(() => finish(find() || null), timeoutMs);
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    check();
  });
}
