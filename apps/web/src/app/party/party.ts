import { computed, effect, inject, Injectable, linkedSignal, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { timeline, type Captain, type CaptainCommand, type Seat } from '@battleship/engine';
import { colourName, nameOf, type OceanAim } from '@battleship/ui';
import { MatchSession } from '../match/match-session';
import { keepAwake } from './keep-awake';
import { latestLines, situation } from './narration';
import { standings } from './standings';

export interface Crewed {
  readonly captain: Captain;
  readonly name: string;
  readonly isAway: boolean;
  /** Rounds won in this room. */
  readonly wins: number;
}

const LINES = 5;
const PROBLEM_SHOWN_MS = 5000;

/** What every screen of a party knows of it, beyond the match itself. */
@Injectable()
export class Party {
  private readonly session = inject(MatchSession);
  readonly match = computed(() => this.session.shown().match);
  /** Why the last thing that this screen asked for was not done. */
  readonly problem = signal('');

  /** An AI goes by its level and colour, and says what it is if a person has taken that name. */
  readonly names = computed<Readonly<Record<Seat, string>>>(() => {
    const named = this.match().captains.map((captain) => this.session.named(captain));
    const taken = named.map(({ player }) => player?.name.toLowerCase());
    return Object.fromEntries(
      named.map((captain) => {
        const colour = colourName(captain.seat);
        if (!captain.ai) return [captain.seat, captain.player ? nameOf(captain) : colour];
        const name = `${nameOf(captain)} ${colour}`;
        return [captain.seat, taken.includes(name.toLowerCase()) ? `${name} (AI)` : name];
      }),
    );
  });
  readonly nameOf = (seat: Seat): string => this.names()[seat] ?? colourName(seat);

  /** In seat order and, once the round is over, from first to last. */
  readonly crew = computed<readonly Crewed[]>(() => {
    const { outcome, captains } = this.match();
    return (outcome ? standings(this.session.shown()) : captains).map((captain) => {
      const { seat, playerId, ai } = captain;
      const earlier = this.session
        .victors()
        .filter((victor) =>
          ai ? victor.ai === ai && victor.seat === seat : victor.playerId === playerId,
        );
      return {
        captain,
        name: this.nameOf(seat),
        isAway: !ai && !this.session.connected().includes(seat),
        wins: earlier.length + Number(outcome?.counts === true && outcome.winner === seat),
      };
    });
  });

  readonly situation = computed(() =>
    situation(this.session.shown(), this.nameOf, this.session.connected()),
  );
  /** The turn is about to be skipped, so its clock would mislead. */
  readonly isWaking = computed(() =>
    this.crew().some(({ captain, isAway }) => isAway && captain.seat === this.match().turn?.seat),
  );
  readonly lines = computed(() => latestLines(this.session.shown(), this.nameOf, LINES));
  readonly lastTarget = computed(
    () =>
      timeline(this.session.shown().events).findLast((event) => event.type === 'ShotFired')
        ?.target ?? null,
  );

  private readonly turn = computed(() => this.session.live().match.turn?.version);
  /** Where the captain to move is aiming. It lapses with their turn. */
  readonly aim = linkedSignal<number | undefined, OceanAim | null>({
    source: this.turn,
    computation: () => null,
  });

  constructor() {
    keepAwake();
    this.session.aims$.pipe(takeUntilDestroyed()).subscribe(({ seat, target, square }) => {
      if (seat === this.session.live().match.turn?.seat) this.aim.set(square && { target, square });
    });
    effect((onCleanup) => {
      if (this.problem() === '') return;
      const timer = setTimeout(() => this.problem.set(''), PROBLEM_SHOWN_MS);
      onCleanup(() => clearTimeout(timer));
    });
  }

  async send(command: CaptainCommand): Promise<boolean> {
    const reply = await this.session.send(command);
    this.problem.set(reply.ok ? '' : reply.message);
    return reply.ok;
  }
}
