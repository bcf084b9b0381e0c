import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import type { OwnDrills } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { untilAnswered } from '@battleship/ui/first-screen';
import { Account } from '../../../account/account';
import { Remembered } from '../../../remembered';
import { booleanIn, fieldsOf, listIn, numberIn, textIn } from '../../../stored-values';

/** A player's id, or `null` for whoever uses this device without signing in. */
export type Owner = string | null;

interface Best {
  readonly owner: Owner;
  readonly score: number;
  /** The server has it. */
  readonly isSent: boolean;
}

function bestIn(stored: unknown): Best | undefined {
  const fields = fieldsOf(stored);
  const [score, isSent] = [numberIn(fields['score']), booleanIn(fields['isSent']) ?? false];
  return score === undefined
    ? undefined
    : { owner: textIn(fields['owner']) ?? null, score, isSent };
}

const BESTS = new Remembered('localStorage', 'battleship.run.bests', (stored) =>
  listIn(stored, bestIn),
);
const LAST_OWNER = new Remembered<Owner>('localStorage', 'battleship.run.owner', textIn);

/**
 * The best score in the timed run, which this device keeps for each player apart, and sends to the
 * server as soon as it can.
 */
@Injectable({ providedIn: 'root' })
export class BestRun {
  private readonly account = inject(Account);
  private readonly bests = signal<readonly Best[]>(BESTS.read() ?? []);

  /** Nobody signs in or out while the server is away, so it is then whoever was here last. */
  readonly owner = computed((): Owner => {
    const player = this.account.player();
    return player === undefined ? (LAST_OWNER.read() ?? null) : (player?.id ?? null);
  });
  /** 0 before the first. */
  readonly score = computed(() => this.bestOf(this.owner())?.score ?? 0);

  constructor() {
    const known = computed(() => (this.account.player() === undefined ? undefined : this.owner()));
    effect(() => {
      const owner = known();
      if (owner === undefined) return;
      LAST_OWNER.write(owner);
      // A player who has gone leaves nothing here that the server has.
      untracked(() => {
        this.reread();
        this.keep(this.bests().filter((best) => best.owner === owner || !best.isSent));
      });
    });
    const unsent = computed(() => {
      const best = known() ? this.bestOf(this.owner()) : undefined;
      return best && !best.isSent ? best.score : undefined;
    });
    effect((onCleanup) => {
      const [owner, score] = [known(), unsent()];
      if (!owner || score === undefined) return;
      const sending = untilAnswered(() =>
        this.account.http.call('PUT me/drills/best', { body: { score } }),
      ).subscribe((reply) => {
        if (reply.ok) this.learn(owner, reply.value.bestScore);
      });
      onCleanup(() => sending.unsubscribe());
    });
  }

  /** Keeps a run's score if it is that owner's best, and says whether it was. */
  record(owner: Owner, score: number): boolean {
    this.reread();
    const isBest = score > (this.bestOf(owner)?.score ?? 0);
    if (isBest) this.put({ owner, score, isSent: false });
    return isBest;
  }

  /** Asks for the server's score, which may be from another device, or gone with a cleared record. */
  async refresh(owner: string): Promise<Result<OwnDrills>> {
    const before = this.bestOf(owner);
    const reply = await this.account.http.call('GET me/drills');
    if (!reply.ok) return reply;
    this.reread();
    const isOnlyACopy = before?.isSent && before.score === this.bestOf(owner)?.score;
    if (isOnlyACopy) this.keep(this.bests().filter((best) => best.owner !== owner));
    this.learn(owner, reply.value.bestScore);
    return reply;
  }

  /** Takes the server's score, unless this device has a greater one. */
  private learn(owner: string, score: number | null): void {
    this.reread();
    if (score !== null && score >= (this.bestOf(owner)?.score ?? 0))
      this.put({ owner, score, isSent: true });
  }

  private bestOf(owner: Owner): Best | undefined {
    return this.bests().find((best) => best.owner === owner);
  }

  private put(best: Best): void {
    this.keep([...this.bests().filter(({ owner }) => owner !== best.owner), best]);
  }

  /** Another tab may have changed what is stored. */
  private reread(): void {
    this.bests.update((held) => BESTS.read() ?? held);
  }

  private keep(bests: Best[]): void {
    BESTS.write(bests);
    this.bests.set(bests);
  }
}
