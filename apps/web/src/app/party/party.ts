import { computed, effect, inject, Injectable, linkedSignal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  checkRoomIsOpen,
  isAct,
  timeline,
  type Captain,
  type CaptainCommand,
  type Seat,
  type SeatRequest,
  type Side,
} from '@battleship/engine';
import {
  hasStruck,
  latestMoments,
  momentInWords,
  roundsWon,
  sideScores,
  situationInWords,
  situationOf,
} from '@battleship/match-client';
import { type Faces, type OceanAim, remark } from '@battleship/ui';
import { inWords, sideName } from '@battleship/words';
import { filter } from 'rxjs';
import { MatchSession } from '../match/match-session';
import { keepAwake } from './keep-awake';
import { PartyNames, type Identity } from './party-names';

export interface ListedCaptain {
  readonly captain: Captain;
  readonly name: string;
  readonly isAway: boolean;
  /** Rounds won in this room. */
  readonly wins: number;
}

/** One of a party's sides, with its captains. */
export interface ListedSide {
  readonly side: Side;
  readonly name: string;
  readonly members: readonly ListedCaptain[];
  /** Rounds won by this side. */
  readonly wins: number;
  /** Where it came, once a round that counts is over. */
  readonly place: number | null;
  /** It has nobody afloat, and the others fight on. */
  readonly isOut: boolean;
}

export type NamedRequest = SeatRequest & Identity;

const LINES = 5;
const PROBLEM_SHOWN_MS = 5000;

/** What every screen of a party knows of it, beyond the match itself. */
@Injectable()
export class Party {
  private readonly session = inject(MatchSession);
  readonly match = computed(() => this.session.shown().match);
  /** Why the last thing that this screen asked for was not done. */
  readonly problem = remark();

  readonly who = new PartyNames(this.session);
  /** Whose the seat was at that version, or is now. */
  readonly nameOf = (seat: Seat, version?: number): string => this.who.of(seat, version).name;
  readonly names = computed<Readonly<Record<Seat, string>>>(() =>
    Object.fromEntries(this.match().captains.map(({ seat }) => [seat, this.nameOf(seat)])),
  );

  readonly faces = computed<Faces>(() =>
    Object.fromEntries(this.match().captains.map(({ seat }) => [seat, this.who.of(seat).face])),
  );
  readonly ownSeat = computed(() => {
    const viewer = this.session.viewer();
    return typeof viewer === 'number' ? viewer : null;
  });

  /** In seat order and, once the round is over, from first to last. */
  readonly captains = computed<readonly ListedCaptain[]>(() => {
    const match = this.match();
    const placed = match.outcome?.placings.flatMap(({ seats }) => seats);
    return (placed?.flatMap((seat) => match.findCaptain(seat) ?? []) ?? match.captains).map(
      (captain) => {
        const { seat, ai } = captain;
        return {
          captain,
          name: this.nameOf(seat),
          isAway: !ai && !this.session.connected().includes(seat),
          wins: roundsWon(match, this.session.earlier(), captain),
        };
      },
    );
  });

  /** In order and, once the round is over, from first to last. Without sides there are none. */
  readonly sides = computed<readonly ListedSide[]>(() => {
    const match = this.match();
    if (!match.hasSides) return [];
    const { outcome } = match;
    const scores = sideScores(match, this.session.earlier());
    return (outcome?.placings ?? match.sides).map(({ side }) => {
      const members = this.captains().filter(({ captain }) => captain.side === side);
      const placing = outcome?.counts ? outcome.placings.find((one) => one.side === side) : null;
      return {
        side,
        name: sideName(side),
        members,
        wins: scores.find((score) => score.side === side)?.wins ?? 0,
        place: placing?.place ?? null,
        isOut: !outcome && !members.some(({ captain }) => captain.isAfloat),
      };
    });
  });
  readonly hasSideScore = computed(() => this.sides().some(({ wins }) => wins > 0));

  /** Those who have asked for a seat, once their names are known. */
  readonly requests = computed<readonly NamedRequest[]>(() =>
    this.match()
      .requests.map((request) => ({ ...request, ...this.who.ofPlayer(request.playerId) }))
      .filter(({ isKnown }) => isKnown),
  );

  /** Why there is nothing more to do in this room, once any battle in it has been played out. */
  readonly ending = computed(() =>
    this.match().closure && this.match().outcome ? inWords(checkRoomIsOpen(this.match())) : null,
  );

  readonly situation = computed(() =>
    situationInWords(situationOf(this.session.shown(), this.session.connected()), this.nameOf),
  );
  /** The turn is about to be skipped, so its clock would mislead. */
  readonly isWaking = computed(() =>
    this.captains().some(
      ({ captain, isAway }) => isAway && captain.seat === this.match().turn?.seat,
    ),
  );
  readonly lines = computed(() =>
    latestMoments(this.session.shown(), LINES).map((moment) => ({
      version: moment.version,
      text: momentInWords(moment, this.nameOf),
      struck: hasStruck(moment),
    })),
  );
  readonly lastTarget = computed(
    () => timeline(this.session.shown().events).findLast(isAct)?.target ?? null,
  );

  private readonly turn = computed(() => this.session.live().match.turn?.version);
  /** Where the captain to move is aiming. It lapses with their turn. */
  readonly aim = linkedSignal<number | undefined, OceanAim | null>({
    source: this.turn,
    computation: () => null,
  });

  constructor() {
    keepAwake();
    this.session.gestures$
      .pipe(
        filter((gesture) => gesture.type === 'aim'),
        takeUntilDestroyed(),
      )
      .subscribe(({ seat, target, square, weapon, direction }) => {
        if (seat === this.session.live().match.turn?.seat)
          this.aim.set(square && { target, square, weapon, direction });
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
