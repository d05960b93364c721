import { options } from './boot';
import type { Editor } from './editor';
import type { Skin } from './skin';

const LATE_SEND_MS = 1000;

const after = (ms: number, action: () => void) =>
  ms > 0 ? void setTimeout(action, ms) : queueMicrotask(action);

/** The editor of one page, with its cards, and the ways in which it is late. */
export class Composer {
  editor: Editor | null = null;
  cards: string[] = [];
  private enabled = options.sendButton !== 'late' && options.sendButton !== 'disabled';

  constructor(
    skin: Skin,
    isNewChat: boolean,
    private readonly redraw: () => void,
    submitted: () => void,
  ) {
    after(options.composerDelayMs, () => {
      const editor = skin.createEditor({
        changed: () => this.changed(),
        submitted,
        attached: (text) => {
          this.cards.push(text);
          this.changed();
        },
      });
      this.editor = editor;
      redraw();
      const draft = options.restoredDraft;
      if (isNewChat && draft) after(options.draftDelayMs, () => editor.prepend(draft));
    });
  }

  get hasContent(): boolean {
    return this.cards.length > 0 || this.editor?.isEmpty() === false;
  }

  get canSend(): boolean {
    return this.enabled && this.hasContent;
  }

  readonly hostRef = (host: HTMLElement | null) => {
    if (host && this.editor && this.editor.element.parentNode !== host) host.append(this.editor.element);
  };

  /** Empties the composer, and gives what it held. */
  take(): { text: string; attachments: string[] } {
    const taken = { text: this.editor?.text() ?? '', attachments: this.cards.splice(0) };
    this.editor?.clear();
    return taken;
  }

  unpack(index: number): void {
    this.editor?.prepend(this.cards.splice(index, 1).join(''));
  }

  private changed(): void {
    queueMicrotask(this.redraw);
    if (options.sendButton !== 'late') return;
    after(LATE_SEND_MS, () => {
      this.enabled = this.hasContent;
      this.redraw();
    });
  }
}
