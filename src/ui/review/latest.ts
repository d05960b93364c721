import { type ReadonlySignal, signal } from '@preact/signals';
import { delay } from '../../platform/delay';

/** Slow work whose input keeps changing: one run at a time, and one more if it was asked for meanwhile. */
export class Latest {
  private readonly busy = signal(false);
  readonly isBusy: ReadonlySignal<boolean> = this.busy;
  private asked = 0;

  /** `work` is told whether its input still stands. After its first run, it starts once nothing has been asked for `quietMs`. */
  constructor(
    private readonly quietMs: number,
    private readonly work: (isCurrent: () => boolean) => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  ask(): void {
    this.asked++;
    if (!this.busy.peek()) void this.run();
  }

  private async run(): Promise<void> {
    this.busy.value = true;
    for (let done = -1; done !== this.asked; ) {
      const turn = this.asked;
      const isCurrent = (): boolean => turn === this.asked;
      if (turn > 1) await delay(this.quietMs);
      if (isCurrent()) await this.work(isCurrent).catch(this.onError);
      done = turn;
    }
    this.busy.value = false;
  }
}
