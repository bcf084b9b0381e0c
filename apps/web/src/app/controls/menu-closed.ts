/** A dialog that opens after this gives the focus back to the menu's button. */
export function menuClosed(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
