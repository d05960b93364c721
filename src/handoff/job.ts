import type { Target } from '../sites/site';

export const STEPS = ['saved', 'opened', 'inserted', 'verified', 'sent', 'linked'] as const;

export type Step = (typeof STEPS)[number];

export interface ThreadAddress {
  site: string;
  /** Null where the site never showed the thread's id. */
  key: string | null;
  url: string;
}

/** One site, plan and model. */
export type Tier = `${string}/${string}/${string}`;

/** One seed on its way to one new thread. */
export interface Order {
  title: string;
  from: ThreadAddress;
  site: string;
  tier: Tier;
  target: Target;
  seed: string;
  /** The user's own text that goes under the seed: a refused message, or an unsent draft. */
  message: string;
  /** The user asked for it to be sent. */
  send: boolean;
  /** The automatic mode began it. */
  unasked?: boolean;
  /** Text of the user's that must not be sent with the seed. It returns to the composer afterwards. */
  setAside: string;
  tokensBefore: number;
  tokensAfter: number;
  notes: string[];
  isPrivate: boolean;
  /** It began in a private window, and may continue only in one. */
  incognito: boolean;
  /** The Firefox container that it began in, where the same account is signed in. */
  cookieStoreId?: string;
}

export interface Handoff extends Order {
  /** A hash of the order, so that asking twice finds the same job. */
  id: string;
  createdAt: number;
  /** Stored before it is taken. */
  step: Step;
  /** Its tab has given up, or been refused, so the popup offers the seed. */
  stalled: boolean;
}

/** What a job's tab reports. */
export type Progress = { step?: Step; setAside?: string } | { stalled: true; refused?: boolean };

export const mayBeSent = ({ step }: Handoff): boolean => step === 'sent' || step === 'linked';

/** A linked job is kept only for the sake of text that it has yet to give back. */
export const isSpent = ({ step, setAside }: Handoff): boolean => step === 'linked' && !setAside;

/** The job after `progress`, or null if that step may not be taken. Only a refusal leads back. */
export function advanced(job: Handoff, progress: Progress): Handoff | null {
  if ('stalled' in progress) {
    const step = progress.refused && job.step === 'sent' ? 'verified' : job.step;
    return { ...job, step, send: false, stalled: true };
  }
  const { step, setAside = job.setAside } = progress;
  if (!step) return { ...job, setAside };
  if (mayBeSent(job)) return null;
  return {
    ...job,
    step: STEPS.indexOf(step) > STEPS.indexOf(job.step) ? step : job.step,
    setAside,
    stalled: false,
  };
}

export interface JobStore {
  all(): Promise<Handoff[]>;
  put(job: Handoff): Promise<void>;
  delete(id: string): Promise<void>;
}

export const paragraphs = (...texts: string[]): string => texts.filter(Boolean).join('\n\n');

export const composedText = ({ seed, message }: Pick<Order, 'seed' | 'message'>): string =>
  paragraphs(seed.trimEnd(), message);
