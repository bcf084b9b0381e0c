import { isLookServed, showSiteLook, type SiteLook } from '@battleship/ui/first-screen';
import { Remembered } from '../remembered';
import { fieldsOf, textIn } from '../stored-values';

export const lastLook = new Remembered<SiteLook>('localStorage', 'battleship.site', (stored) => {
  const { name, accentStyle } = fieldsOf(stored);
  return { name: textIn(name) ?? null, accentStyle: textIn(accentStyle) ?? null };
});

/** Gives the service worker's copy of the page its name and colour, before anything is drawn. */
export function showLastLook(): void {
  const look = lastLook.read();
  if (isLookServed || !look) return;
  showSiteLook(look);
  if (look.name) document.title = look.name;
}
