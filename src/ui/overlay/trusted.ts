/** The shadow root is open, so a page's script can reach our controls. Only the user may work them. */
export const trusted =
  <E extends Event>(handle: (event: E) => void) =>
  (event: E): void => {
    if (event.isTrusted) handle(event);
  };
