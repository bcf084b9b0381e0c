/** Whether this is a plain press of the letter, and not one of the browser's own shortcuts. */
export function isShortcut(event: KeyboardEvent, letter: string): boolean {
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  return !isModified && !event.repeat && event.key.toLowerCase() === letter;
}
