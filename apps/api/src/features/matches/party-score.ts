import type { EarlierMatches } from '@battleship/contracts';
import type { Match, MatchEvent, Seat, Side } from '@battleship/engine';
import { In, type EntityManager } from 'typeorm';
import { EventRow } from '../../ground/storage/event.entity';
import { findPlayers } from '../../identity/players/find-players';
import { fromRow } from '../../play/log/event-store';
import type { SeatRow } from '../../play/read-models/match.entity';

/** One match of a chain of rematches, and how it went for those who sat in it. */
export interface Round {
  readonly id: string;
  readonly seats: readonly Pick<SeatRow, 'seat' | 'playerId' | 'ai' | 'side' | 'result'>[];
}

/** A person is known by today's id, and an AI by its seat. */
type Key = string | Seat;

/** What a captain has done in this room so far. */
interface Career {
  readonly wins: number;
  /** Their side in the last round that they played, by its place in the chain. */
  readonly last?: { readonly side: Side | null; readonly round: number };
}

type Seating = MatchEvent<'CaptainJoined' | 'SeatChanged' | 'CaptainLeft'>;

async function readSeating(
  manager: EntityManager,
  matchIds: readonly string[],
): Promise<Map<string, Seating[]>> {
  const rows = await manager.find(EventRow, {
    where: { matchId: In(matchIds), type: In(['CaptainJoined', 'SeatChanged', 'CaptainLeft']) },
    order: { version: 'ASC' },
  });
  const seating = new Map(matchIds.map((id) => [id, new Array<Seating>()]));
  for (const row of rows) {
    const event = fromRow(row);
    if (
      event.type === 'CaptainJoined' ||
      event.type === 'SeatChanged' ||
      event.type === 'CaptainLeft'
    )
      seating.get(row.matchId)?.push(event);
  }
  return seating;
}

/** A person keeps their career if they leave and return, sign in, or are handed their seat back. An AI's goes when it does. */
function followSeating(
  careers: Map<Key, Career>,
  events: readonly Seating[],
  keyOf: (seat: Seat, playerId?: string) => Key,
): void {
  const holders = new Map<Seat, Key>();
  for (const event of events) {
    if (event.type === 'CaptainLeft') {
      careers.delete(event.seat);
      continue;
    }
    const [holder, key] = [holders.get(event.seat), keyOf(event.seat, event.playerId)];
    if (event.type === 'SeatChanged' && !event.ai && holder !== undefined) {
      const { wins = 0, last } = careers.get(holder) ?? {};
      careers.delete(holder);
      const own = careers.get(key);
      careers.set(key, { wins: wins + (own?.wins ?? 0), last: last ?? own?.last });
    }
    holders.set(event.seat, key);
  }
}

/**
 * The earlier rounds won by each captain of a party's latest round, and by each of its sides. A side's
 * are counted back for as long as the rounds were in sides, and nobody changed side.
 */
export async function partyScore(
  manager: EntityManager,
  earlier: readonly Round[],
  matchId: string,
  match: Match,
): Promise<Pick<EarlierMatches, 'wins' | 'sides'>> {
  const seating = await readSeating(manager, [...earlier.map(({ id }) => id), matchId]);
  const ids = [...seating.values()]
    .flat()
    .flatMap((event) => ('playerId' in event ? (event.playerId ?? []) : []));
  const players = await findPlayers(manager, ids);
  const keyOf = (seat: Seat, playerId?: string | null): Key =>
    playerId ? (players.get(playerId)?.id ?? playerId) : seat;

  const latest: Round = {
    id: matchId,
    seats: match.captains.map(({ seat, playerId, ai, side }) => {
      return { seat, playerId, ai, side: match.hasSides ? side : null, result: null };
    }),
  };
  const careers = new Map<Key, Career>();
  let sameSidesFrom = 0;
  for (const [round, { id, seats }] of [...earlier, latest].entries()) {
    followSeating(careers, seating.get(id) ?? [], keyOf);
    for (const { seat, playerId, side, result } of seats) {
      const key = keyOf(seat, playerId);
      const { wins = 0, last } = careers.get(key) ?? {};
      careers.set(key, { wins: wins + Number(result === 'won'), last: { side, round } });
      if (side === null) sameSidesFrom = round + 1;
      else if (last && last.side !== side) sameSidesFrom = Math.max(sameSidesFrom, last.round + 1);
    }
  }

  const winners = earlier
    .slice(sameSidesFrom)
    .map(({ seats }) => seats.find(({ result }) => result === 'won')?.side);
  return {
    wins: match.captains.map(({ seat, heldSince, playerId }) => ({
      seat,
      since: heldSince,
      wins: careers.get(keyOf(seat, playerId))?.wins ?? 0,
    })),
    ...(match.hasSides && {
      sides: match.sides.map(({ side }) => ({
        side,
        wins: winners.filter((winner) => winner === side).length,
      })),
    }),
  };
}
