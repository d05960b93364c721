/** Some menus open when the pointer goes down and some on the click; doing both would close the first kind. */
export function press(trigger: HTMLElement): void {
  trigger.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, button: 0, pointerType: 'mouse' }));
  // A page draws its answer to a press in a microtask.
  queueMicrotask(() => {
    const isOpen = trigger.getAttribute('aria-expanded') === 'true';
    if (!isOpen) trigger.click();
  });
}

export function closeMenu(): void {
  document
    .querySelector('[role="menu"]')
    ?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
}
