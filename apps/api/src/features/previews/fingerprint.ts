import { createHash } from 'node:crypto';
import type { Language } from '@battleship/words';
import { VERSION } from '../../ground/version';
import type { Subject } from './subject';

/** Changes with anything that a picture shows, so no cache can hand back a name that has gone. */
export function fingerprintOf(
  subject: Subject,
  { code }: Language,
  siteName: string | null,
): string {
  return createHash('sha256')
    .update(JSON.stringify([VERSION, code, siteName, subject]))
    .digest('base64url')
    .slice(0, 16);
}
