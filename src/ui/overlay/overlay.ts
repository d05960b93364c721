import type { Command, TabView } from '../../messaging/view';

/** What the overlay needs from the tab. Callbacks run only for trusted events. */
export interface OverlayHost {
  onCommand(command: Command): void;
  /** The element of the turn that holds `node`, if any. */
  turnAt(node: Node): Element | null;
  /** Pins the selected text, or with null the whole turn. */
  onPin(turn: Element, selection: string | null): void;
  /** The user asks to close what `showFrame` shows. */
  onCloseFrame(): void;
}

/** All that Carryover draws on a chat page. */
export interface Overlay {
  show(view: TabView): void;
  /** Called after the page changes, with the composer's frame. Cheap when nothing has moved. */
  anchorTo(frame: HTMLElement | null): void;
  /** Shows one of the extension's pages over the chat, or with null closes it. */
  showFrame(url: string | null): void;
  remove(): void;
}
