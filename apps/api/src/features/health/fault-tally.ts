import { printable, type DamagedLogSighting, type LoggedFault } from '@battleship/contracts';
import { LRUCache } from 'lru-cache';
import type { Fault } from '../../ground/log';
import { isOutage, reasonFor } from '../../ground/storage/faults';
import { DamagedLog } from '../../play/log/stored-log';

export const MAX_FAULTS = 50;
export const MAX_DAMAGED_LOGS = 20;
/** A fault that has not come for so long has stopped. */
export const QUIET_MS = 15 * 60_000;
const MAX_REASON = 200;
const LEFT_OUT = '…';
/** From the first quote or bracket to the end. Plain words after the last quote are its one group. */
const QUOTED = /(?:["`{[]|(?<!\w)').*?((?<=["`']\.*) [a-z]+(?: [A-Za-z]+)*)?$/s;

/**
 * An error's first line, without whatever it quotes. The log is for the host alone, but this is for
 * admins, who also play, and a parser or a database may repeat the layout or code that it was given.
 */
export function withoutData(reason: string): string {
  const [line = ''] = reason.slice(0, 2 * MAX_REASON).split('\n');
  const bare = line
    .replace(QUOTED, `${LEFT_OUT}$1`)
    .replace(/\S*:\/\/\S*/g, LEFT_OUT)
    .replace(/[\w-]{16,}/g, (word) => (/^[A-Z_]+$/.test(word) ? word : LEFT_OUT));
  return printable(bare.slice(0, MAX_REASON));
}

/** The same for faults that differ only in ids and numbers, such as the match that each befell. */
export function groupOf({ during, reason }: Pick<LoggedFault, 'during' | 'reason'>): string {
  return `${during} ${reason}`.replace(/\w{16,}|\d+/g, LEFT_OUT);
}

/** The faults of this process. They are in memory, so they can be read when nothing can be stored. */
export class FaultTally {
  private readonly groups = new LRUCache<string, LoggedFault>({ max: MAX_FAULTS });
  private readonly damage = new LRUCache<string, DamagedLogSighting>({ max: MAX_DAMAGED_LOGS });

  add({ during, error }: Fault, now: number): void {
    const [kind, id] = during.split(' ');
    if (error instanceof DamagedLog && id && (kind === 'match' || kind === 'tournament')) {
      this.damage.set(during, { kind, id, lastAt: now });
      return;
    }
    const name = error instanceof Error && error.name !== 'Error' ? `${error.name}: ` : '';
    const what = { during: printable(during), reason: name + withoutData(reasonFor(error)) };
    const before = this.groups.get(groupOf(what));
    const inARow = before && now - before.lastAt < QUIET_MS ? before.inARow : 0;
    this.groups.set(groupOf(what), {
      ...what,
      count: (before?.count ?? 0) + 1,
      firstAt: before?.firstAt ?? now,
      lastAt: now,
      inARow: isOutage(error) ? 0 : inARow + 1,
    });
  }

  get faults(): LoggedFault[] {
    return [...this.groups.values()];
  }

  get damagedLogs(): DamagedLogSighting[] {
    return [...this.damage.values()];
  }
}
