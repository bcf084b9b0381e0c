import { adminText } from '@battleship/words/admin/shell';

export function inBytes(bytes: number): string {
  return bytes >= 1e9
    ? adminText('gigabytes', { size: bytes / 1e9 })
    : adminText('megabytes', { size: bytes / 1e6 });
}
