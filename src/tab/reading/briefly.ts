const PATIENCE_MS = 4000;

/** Waits for what a figure is better with, but not for long. `work` must not reject. */
export function briefly(work: Promise<unknown>, whenLate: () => void): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      resolve();
      void work.then(whenLate);
    }, PATIENCE_MS);
    void work.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
