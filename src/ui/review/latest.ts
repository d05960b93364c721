import { type ReadonlySignal, signal } from '@preact/signals';
import { delay } from '../../platform/delay';

/** Slow work whose input keeps changing: one run at a time, and one more if it was asked for meanwhile. */
export class Latest {
  readonly #busy = signal(false);
  readonly isBusy: ReadonlySignal<boolean> = this.#busy;
  #asked = 0;
  readonly #quietMs: number;
  readonly #work: (isCurrent: () => boolean) => Promise<void>;
  readonly #onError: (error: unknown) => void;

  /** `work` is told whether its input still stands. Later runs wait until nothing has been asked for `quietMs`. */
  constructor(
    quietMs: number,
    work: (isCurrent: () => boolean) => Promise<void>,
    onError: (error: unknown) => void,
  ) {
    this.#quietMs = quietMs;
    this.#work = work;
    this.#onError = onError;
  }

  ask(): void {
    this.#asked++;
    if (!this.#busy.peek()) void this.#run();
  }

  async #run(): Promise<void> {
    this.#busy.value = true;
    for (let done = -1; done !== this.#asked; ) {
      const turn = this.#asked;
      const isCurrent = (): boolean => turn === this.#asked;
      if (turn > 1) await delay(this.#quietMs);
      if (isCurrent()) await this.#work(isCurrent).catch(this.#onError);
      done = turn;
    }
    this.#busy.value = false;
  }
}
