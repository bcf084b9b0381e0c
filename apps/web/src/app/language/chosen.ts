import { Remembered } from '../remembered';
import { fieldsOf, textIn } from '../stored-values';

/** Where `Settings` keeps all its preferences. */
export const SETTINGS_KEY = 'battleship.settings';

/** The language chosen in Settings, for what runs before Angular does. */
export function storedChoice(): string | null {
  const languageIn = (stored: unknown): string | undefined => textIn(fieldsOf(stored).language);
  return new Remembered('localStorage', SETTINGS_KEY, languageIn).read() ?? null;
}
