import type { ThreadFacts } from '../../sites/site';
import { briefly } from './briefly';
import type { Chat } from './chat';
import type { Surroundings } from './surroundings';

const MOST_TRIES = 3;

interface Request {
  container: string;
  tries: number;
  /** How many rounds the chat had at the last try. */
  rounds: number;
  traits?: ThreadFacts['traits'];
}

/** What the chat's project takes of the window, where the site tells that in a request of its own. */
export class Project {
  readonly #chat: Chat;
  readonly #tab: Surroundings;
  #request: Request | undefined;

  constructor(chat: Chat, tab: Surroundings) {
    this.#chat = chat;
    this.#tab = tab;
  }

  get traits(): ThreadFacts['traits'] | undefined {
    return this.#current?.traits;
  }

  /** The room may be smaller than it seems: the request has failed, or is not answered yet. */
  get isUnread(): boolean {
    return Boolean(this.#chat.container && this.#tab.page.fetchTraits) && !this.traits;
  }

  /** A failed request is made again after a new round, so an idle tab makes none. */
  async readIfDue(): Promise<void> {
    const { container, ledger } = this.#chat;
    if (!container || !this.isUnread) return;
    const request = this.#current ?? { container, tries: 0, rounds: -1 };
    if (request.tries === MOST_TRIES || request.rounds === ledger.rounds) return;
    this.#request = Object.assign(request, { tries: request.tries + 1, rounds: ledger.rounds });
    const read = async (): Promise<void> => {
      request.traits = await this.#tab.page.fetchTraits?.(container).catch(() => request.traits);
    };
    await briefly(read(), this.#tab.sync);
  }

  /** A chat can be moved to another project, or out of one. */
  get #current(): Request | undefined {
    return this.#request?.container === this.#chat.container ? this.#request : undefined;
  }
}
