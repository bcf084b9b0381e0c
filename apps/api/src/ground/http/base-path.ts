import type { Settings } from '../settings';

/** The path that everything is served under, such as `/games/sea`. At the root it is empty. */
export function basePathOf({ publicUrl }: Pick<Settings, 'publicUrl'>): string {
  return publicUrl === null ? '' : new URL(publicUrl).pathname.replace(/\/$/, '');
}
