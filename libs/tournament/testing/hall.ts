import { ALWAYS_UP, type Uptime } from '@battleship/engine';
import {
  decide,
  dueTime,
  evolve,
  livePairingOf,
  livePairings,
  openTournament,
  replay,
  standingsOf,
  type FormatName,
  type MatchReport,
  type Pairing,
  type SettingsRequest,
  type Tournament,
  type TournamentActor,
  type TournamentCommand,
  type TournamentContext,
  type TournamentEvent,
} from '../src';

export const SYSTEM: TournamentActor = { kind: 'system' };
export const player = (playerId: string): TournamentActor => ({ kind: 'player', playerId });
export const HOST = player('host');
export const NOON = Date.UTC(2030, 0, 1, 12);

/** A tournament with its log and a clock that a test moves by hand. */
export class Hall {
  now = NOON;
  uptime: Uptime = ALWAYS_UP;
  pairSwiss: TournamentContext['pairSwiss'];
  readonly events: TournamentEvent[];
  tournament: Tournament;

  constructor(request: SettingsRequest & { format: FormatName }) {
    const opened = openTournament({ breakSeconds: 0, ...request }, this.context(HOST));
    if (!opened.ok) throw new Error(opened.key);
    this.events = opened.value;
    this.tournament = replay(this.events);
  }

  context(actor: TournamentActor): TournamentContext {
    return { actor, now: this.now, uptime: this.uptime, pairSwiss: this.pairSwiss };
  }

  /** Gives the refusal's key, or else the types of the events. */
  try(actor: TournamentActor, command: TournamentCommand): string | string[] {
    const decided = decide(this.tournament, command, this.context(actor));
    if (!decided.ok) return decided.key;
    this.events.push(...decided.value);
    this.tournament = evolve(this.tournament, decided.value);
    return decided.value.map(({ type }) => type);
  }

  do(actor: TournamentActor, command: TournamentCommand): this {
    const outcome = this.try(actor, command);
    if (typeof outcome === 'string') throw new Error(outcome);
    return this;
  }

  /** Each letter is a player. With no ratings, they are seeded in this order. */
  join(players: Iterable<string>): this {
    for (const id of players) this.do(player(id), { type: 'join', rating: null });
    return this;
  }

  get dueTime(): number | null {
    return dueTime(this.tournament, this.uptime);
  }

  /** Lets time pass, and ticks if the tournament has asked for it by then. */
  wait(seconds: number): this {
    this.now += seconds * 1000;
    return (this.dueTime ?? Infinity) <= this.now ? this.do(SYSTEM, { type: 'tick' }) : this;
  }

  pairingOf(playerId: string): Pairing {
    const pairing = livePairingOf(this.tournament, playerId);
    if (!pairing) throw new Error(`${playerId} is not playing`);
    return pairing;
  }

  /** How the match that this player is in would be reported, if they won it now. */
  winFor(playerId: string, differences: Partial<MatchReport> = {}): MatchReport {
    const { id, playerIds } = this.pairingOf(playerId);
    const winner = playerIds.indexOf(playerId);
    const finishedAt = this.now;
    return { pairingId: id, result: 'played', winner, absent: [], finishedAt, ...differences };
  }

  report(...reports: MatchReport[]): this {
    return this.do(SYSTEM, { type: 'results', reports }).wait(0);
  }

  /** These players win their matches, all at once. */
  win(winners: string): this {
    return this.report(...[...winners].map((id) => this.winFor(id)));
  }

  /** Neither this player nor their rival turns up. */
  desert(playerId: string): this {
    return this.report(this.winFor(playerId, { result: 'forfeit', winner: null, absent: [0, 1] }));
  }

  /** The matches being played, such as `ab cd`, each in the order of the alphabet. */
  get matches(): string {
    return livePairings(this.tournament)
      .map(({ playerIds }) => playerIds.toSorted().join(''))
      .sort()
      .join(' ');
  }

  /** Rank, player and points, such as `1a2 2b0`. */
  get table(): string {
    return standingsOf(this.tournament)
      .map(({ rank, playerId, points }) => `${rank}${playerId}${points}`)
      .join(' ');
  }

  standingOf(id: string) {
    return standingsOf(this.tournament).find(({ playerId }) => playerId === id);
  }
}

export function started(request: ConstructorParameters<typeof Hall>[0], players: Iterable<string>) {
  return new Hall(request).join(players).do(HOST, { type: 'start' });
}
