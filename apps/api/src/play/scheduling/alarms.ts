import type { Clock } from '../../ground/clock';

interface Alarm {
  due: number;
  /** When its timer goes off, which may be before it is due. */
  readonly wakesAt: number;
  readonly cancel: () => void;
}

/** One alarm for each match. Nearly every shot puts its alarm off, which here needs no new timer. */
export class Alarms {
  private readonly alarms = new Map<string, Alarm>();

  constructor(
    private readonly clock: Clock,
    private readonly ring: (matchId: string) => void,
  ) {}

  set(matchId: string, due: number | null): void {
    const alarm = this.alarms.get(matchId);
    if (alarm && due !== null && due >= alarm.wakesAt) {
      alarm.due = due;
      return;
    }
    alarm?.cancel();
    this.alarms.delete(matchId);
    if (due === null) return;
    const cancel = this.clock.at(due, () => this.wake(matchId));
    this.alarms.set(matchId, { due, wakesAt: due, cancel });
  }

  clear(): void {
    for (const matchId of this.alarms.keys()) this.set(matchId, null);
  }

  private wake(matchId: string): void {
    const due = this.alarms.get(matchId)?.due ?? 0;
    this.alarms.delete(matchId);
    if (due > this.clock.now()) this.set(matchId, due);
    else this.ring(matchId);
  }
}
