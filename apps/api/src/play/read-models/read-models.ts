import { isDeepStrictEqual } from 'node:util';
import type { Board } from '@battleship/contracts';
import {
  isCustom,
  keepsPreset,
  squareIndex,
  waitsForEver,
  type Captain,
  type EventType,
  type Match,
  type MatchEvent,
  type MatchLog,
} from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { findPlayers } from '../../identity/players/find-players';
import { MatchRow, SeatRow, type Awaits } from './match.entity';
import { withRemoved } from './removed-seats';

function awaits(match: Match): Awaits {
  if (match.phase === 'finished') return 'nobody';
  if (match.hunt) return 'hunter';
  if (match.isSlow) return 'slow';
  if (match.phase === 'battle' && !match.afloat.some((captain) => captain.isPerson)) return 'ai';
  return waitsForEver(match) ? 'person' : 'people';
}

function boardFor(
  { preset, rules, ladder }: Match,
  captain: Captain,
  rival?: Captain,
): Board | null {
  if (captain.rating) return ladder;
  const isPlainClassic =
    preset === 'classic' && keepsPreset(preset, rules) && rules.clockSeconds === null;
  return isPlainClassic && !captain.isBot ? (rival?.ai ?? null) : null;
}

function seatRow(matchId: string, match: Match, captain: Captain): SeatRow {
  const { seat, playerId, ai, isBot: bot, isReady: ready, sector, rating } = captain;
  const { outcome, captains, policy } = match;
  const rival = policy.contest === 'duel' ? captains.find((other) => other !== captain) : undefined;
  const hasWon = match.hasWon(seat);
  // A hunt is no win or loss, and is in no history or hiding map.
  const ending = match.hunt ? null : outcome;
  const revealed = ending && captain.seal !== null ? sector.ships : null;
  return {
    matchId,
    seat,
    removed: false,
    playerId,
    ai,
    bot,
    side: match.hasSides ? captain.side : null,
    ready,
    finishedAt: outcome?.at ?? null,
    result: ending?.counts ? (hasWon ? 'won' : 'lost') : null,
    shots: outcome ? captain.shots : 0,
    hits: outcome ? captain.hits : 0,
    sankAll: hasWon && rival?.sector.shipsAfloat === 0,
    against: outcome ? (rival?.ai ?? null) : null,
    board: ending ? boardFor(match, captain, rival) : null,
    ratingChange: rating?.change ?? null,
    ratingBefore: rating?.before ?? null,
    leftEarly: outcome?.leavers.includes(seat) ?? false,
    cells:
      revealed
        ?.flatMap(({ squares }) => squares.map((at) => squareIndex(at, sector.size)))
        .join() ?? null,
  };
}

export interface MatchRows {
  readonly match: MatchRow;
  readonly seats: readonly SeatRow[];
}

function rowsOf(id: string, match: Match): MatchRows {
  const { preset, rules, phase, isRated: rated, listed, previousId, createdAt, outcome } = match;
  return {
    match: {
      id,
      preset,
      rated,
      listed,
      previousId,
      phase,
      createdAt,
      branch: match.branchOfId !== null,
      screenId: match.policy.host === 'screen' && !match.closure ? match.hostId : null,
      custom: isCustom(preset, rules),
      size: rules.size,
      daysPerTurn: rules.daysPerTurn ?? null,
      huntDate: match.hunt?.date ?? null,
      awaits: awaits(match),
      voided: match.isVoid,
      rewound: match.wasRewound,
      finishedAt: outcome?.at ?? null,
    },
    seats: match.captains.flatMap((captain) => withRemoved(seatRow(id, match, captain), match)),
  };
}

/** Under the ids that the players have today. A match that somebody played against themselves does not count. */
async function resolved(manager: EntityManager, seats: readonly SeatRow[]): Promise<SeatRow[]> {
  const players = await findPlayers(
    manager,
    seats.flatMap(({ playerId }) => playerId ?? []),
  );
  const counts = new Set([...players.values()].map(({ id }) => id)).size === players.size;
  return seats.map((seat) =>
    Object.assign(new SeatRow(), seat, {
      playerId: players.get(seat.playerId ?? '')?.id ?? seat.playerId,
      result: counts ? seat.result : null,
    }),
  );
}

/** What the read models should hold for a match. */
export async function dueRows(
  manager: EntityManager,
  id: string,
  match: Match,
): Promise<MatchRows> {
  const rows = rowsOf(id, match);
  return { match: rows.match, seats: await resolved(manager, rows.seats) };
}

export async function storeRows(
  manager: EntityManager,
  { match, seats }: MatchRows,
): Promise<void> {
  await manager.upsert(MatchRow, match, ['id']);
  await manager.delete(SeatRow, { matchId: match.id });
  if (seats.length > 0) await manager.insert(SeatRow, [...seats]);
}

/** The rows of matches that have just been opened, for players whose ids are today's. */
export async function storeFirstRows(
  manager: EntityManager,
  opened: readonly { readonly matchId: string; readonly after: MatchLog }[],
): Promise<void> {
  const rows = opened.map(({ matchId, after }) => rowsOf(matchId, after.match));
  await manager.insert(
    MatchRow,
    rows.map(({ match }) => match),
  );
  await manager.insert(
    SeatRow,
    rows.flatMap(({ seats }) => seats),
  );
}

const UNPROJECTED: ReadonlySet<EventType> = new Set([
  'WeaponUsed',
  'ShotFired',
  'TurnStarted',
  'TurnSkipped',
  'ClockStarted',
  'DeadlineMoved',
  'FleetPlaced',
]);

/** A quick test that nothing follows from these events, as from a plain shot in a live match. */
export function leavesRowsAlone(
  before: Match,
  events: readonly MatchEvent[],
  after: Match,
): boolean {
  // A new turn in a slow match has a due time of its own, and somebody to tell.
  if (after.isSlow && after.turn !== before.turn) return false;
  return events.every(({ type }) => UNPROJECTED.has(type)) && awaits(before) === awaits(after);
}

/** Brings a match's rows into line with its log, and gives the players whose results that may change. */
export async function project(
  manager: EntityManager,
  id: string,
  before: Match,
  after: Match,
): Promise<string[]> {
  const [was, now] = [rowsOf(id, before), rowsOf(id, after)];
  if (isDeepStrictEqual(now, was)) return [];
  const seats = await resolved(manager, now.seats);
  // A merge has given the seats to the account already, before each log is told.
  const mayBeSame = after.outcome !== null && isDeepStrictEqual(now.match, was.match);
  if (mayBeSame && isDeepStrictEqual(seats, await resolved(manager, was.seats))) return [];
  await storeRows(manager, { match: now.match, seats });
  const isOnABoard = [...was.seats, ...now.seats].some(({ board }) => board !== null);
  return isOnABoard ? seats.flatMap(({ playerId }) => playerId ?? []) : [];
}

/** Does to the rows already written what `project` would, now that one id resolves to another. */
export async function mergeSeats(manager: EntityManager, from: string, to: string): Promise<void> {
  await manager
    .createQueryBuilder()
    .update(SeatRow)
    .set({ result: null })
    .where(
      `match_id IN (SELECT match_id FROM seats WHERE player_id = :from
       INTERSECT SELECT match_id FROM seats WHERE player_id = :to)`,
      { from, to },
    )
    .execute();
  await manager.update(SeatRow, { playerId: from }, { playerId: to });
}
