import type { EarlierMatches } from '@battleship/contracts';
import type { Match, MatchEvent, Occupant, Seat } from '@battleship/engine';
import { In, type EntityManager } from 'typeorm';
import { EventRow } from '../../ground/storage/event.entity';
import { findPlayers } from '../../identity/players/find-players';
import { fromRow } from '../../play/log/event-store';

/** One match of a chain of rematches, and who won it if that counts. */
export interface Round {
  readonly id: string;
  readonly seat: Seat | null;
  readonly playerId: string | null;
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

/**
 * The earlier rounds won by each captain of a party's last round. A person keeps their wins if they
 * leave and return, sign in, or are handed their seat back. An AI's go when it does.
 */
export async function partyWins(
  manager: EntityManager,
  rounds: readonly Round[],
  match: Match,
): Promise<EarlierMatches['wins']> {
  const seating = await readSeating(
    manager,
    rounds.map(({ id }) => id),
  );
  const ids = [...seating.values()]
    .flat()
    .flatMap((event) => ('playerId' in event ? (event.playerId ?? []) : []));
  const players = await findPlayers(manager, ids);
  // A person is known by today's id, and an AI by its seat.
  const keyOf = (seat: Seat, { playerId }: Occupant): string | Seat =>
    playerId === undefined ? seat : (players.get(playerId)?.id ?? playerId);

  const wins = new Map<string | Seat, number>();
  const add = (key: string | Seat, count: number): unknown =>
    wins.set(key, (wins.get(key) ?? 0) + count);
  for (const round of rounds) {
    const holders = new Map<Seat, string | Seat>();
    for (const event of seating.get(round.id) ?? []) {
      const holder = holders.get(event.seat);
      if (event.type === 'CaptainLeft') {
        wins.delete(event.seat);
        continue;
      }
      if (event.type === 'SeatChanged' && !event.ai && holder !== undefined) {
        const count = wins.get(holder) ?? 0;
        wins.delete(holder);
        add(keyOf(event.seat, event), count);
      }
      holders.set(event.seat, keyOf(event.seat, event));
    }
    if (round.seat !== null && round !== rounds.at(-1)) add(round.playerId ?? round.seat, 1);
  }
  return match.captains.map(({ seat, heldSince, occupant }) => ({
    seat,
    since: heldSince,
    wins: wins.get(keyOf(seat, occupant)) ?? 0,
  }));
}
