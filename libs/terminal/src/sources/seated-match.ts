import type { Captain, MatchLog, Seat, WordedRefusal } from '@battleship/engine';
import type { Invitation, MatchConnection } from '@battleship/match-client';
import { playerName, terminalText as t, termText } from '@battleship/words';

/** What only a match's source can tell or do. */
export interface SourceServices {
  /** Says where the finished match can be replayed. */
  whereToReplay(): string;
  invitation?(): Invitation | null;
  /** How the player's hunt of that date compares with others', now that it has ended. */
  standing?(date: string): Promise<string>;
  /** What has gone wrong without holding the match up, such as a move that is not saved, or nothing. */
  warning?(): string;
  /** What the server's host has just told everybody, or nothing. */
  announcement?(): string;
  /** Plays an entry as a cheat, and gives any problem with it. `undefined` if it is no cheat. */
  cheat?(entry: string): string | undefined;
}

export function rivalIn({ match }: MatchLog, seat: Seat): Captain | undefined {
  return match.captains.find((captain) => captain.seat !== seat);
}

/** A duel as the screens read it: from the player's seat, as it stands now. */
export class SeatedMatch {
  constructor(
    readonly connection: MatchConnection,
    readonly seat: Seat,
    readonly source: SourceServices,
  ) {}

  get log(): MatchLog {
    return this.connection.state.log;
  }

  get failure(): WordedRefusal | null {
    return this.connection.state.failure;
  }

  get rival(): Captain | undefined {
    return rivalIn(this.log, this.seat);
  }

  get rivalName(): string {
    const named = this.connection.state.room?.captains.find(({ seat }) => seat !== this.seat);
    const level = this.rival?.ai;
    if (named?.player) return playerName(named.player.name);
    return level ? termText(`level.${level}`) : termText('rival');
  }

  /** What is holding the match up, such as a lost connection, or nothing. */
  get trouble(): string {
    const { link, connected } = this.connection.state;
    if (link === 'reconnecting') return t('trouble.reconnecting');
    const { people, outcome, awaitsArrival, isSlow } = this.log.match;
    if (isSlow) return '';
    const isAway = people.some(
      ({ seat }) => seat !== this.seat && connected?.includes(seat) === false,
    );
    if (isAway && awaitsArrival) return t('trouble.notHere');
    return isAway && !outcome ? t('trouble.away') : '';
  }
}
