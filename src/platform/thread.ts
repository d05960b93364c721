/** The first answer of a web worker. One that fails to load would otherwise never give any. */
export function whenStarted<Answer>(thread: Worker, answer: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    thread.addEventListener('error', () =>
      reject(new Error('A part of Carryover could not start. Try again.')),
    );
    answer.then(resolve, reject);
  });
}
