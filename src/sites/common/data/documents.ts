import type { Turn } from '../../../conversation/turn';

/** Edits that double a text, or thousands on a huge one, must not hold up the worker. */
const LONGEST_DOCUMENT = 4_000_000;
const WORK_ALLOWED = 400_000_000;

interface Document {
  name: string;
  language?: string | undefined;
  text: string;
  turn: Turn;
  stale: boolean;
}

/** Replaces `from` as plain text. Null if it is not there, or if the result would be absurdly long. */
export function replaceText(text: string, from: string, to: string, everywhere: boolean): string | null {
  const at = from ? text.indexOf(from) : -1;
  if (at < 0) return null;
  if (!everywhere) return text.slice(0, at) + to + text.slice(at + from.length);
  const pieces = text.split(from);
  return fitsDocument(text.length + pieces.length * (to.length - from.length)) ? pieces.join(to) : null;
}

export const fitsDocument = (length: number): boolean => length <= LONGEST_DOCUMENT;

/** Replays the calls that write and change a thread's documents. */
export class Documents {
  readonly #byId = new Map<string, Document>();
  #work = 0;

  nameOf(id: string): string | undefined {
    return this.#byId.get(id)?.name;
  }

  write(
    id: string,
    turn: Turn,
    { name, language, text }: { name?: string | undefined; language?: string | undefined; text: string },
  ): void {
    const earlier = this.#byId.get(id);
    this.#byId.set(id, {
      name: name ?? earlier?.name ?? id,
      language: language ?? earlier?.language,
      text,
      turn,
      stale: false,
    });
  }

  /** `change` gives null for an edit that cannot be replayed. `effort` is its cost for each character. */
  edit(id: string, turn: Turn, change: (text: string) => string | null, effort = 1): void {
    const document = this.#byId.get(id);
    if (!document) return;
    this.#work += document.text.length * effort;
    const text = this.#work > WORK_ALLOWED ? null : change(document.text);
    if (text === null) document.stale = true;
    else Object.assign(document, { text, turn });
  }

  /** Puts each document's final state on the turn that last changed it. */
  attach(): void {
    for (const { name, language, text, turn, stale } of this.#byId.values()) {
      turn.parts.push({
        kind: 'artifact',
        name: stale ? `${name} (may lack later edits)` : name,
        ...(language ? { language } : {}),
        text,
      });
    }
  }
}
