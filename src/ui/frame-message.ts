/** Keys pressed in a frame never reach the page around it, so the frame posts this to be closed. */
export const CLOSE_FRAME = 'carryover:close-frame';
