import type { MatchSummary, NamedCaptain, Room } from '@battleship/contracts';
import { isSlow, ladderFor, LADDERS, type Match } from '@battleship/engine';
import { In, type EntityManager } from 'typeorm';
import { findPlayers } from '../../identity/players/find-players';
import { toPlayer } from '../../identity/players/player.entity';
import { MatchRow, SeatRow } from '../../play/read-models/match.entity';
import { CaptainNameRow } from '../../play/rooms/captain-name.entity';
import { nameAmong } from '../../play/rooms/captain-names';
import { shownRating } from '../ratings/ratings';
import { StandingRow } from '../ratings/standing.entity';
import { namesInMatches } from '../tournaments/views/names-in-matches';

type Sitter = Pick<SeatRow, 'matchId' | 'seat' | 'ai' | 'bot' | 'playerId' | 'side'>;

/** By match id, in the order given. In a party or a tournament they go by their names there. A rating is for that match's rules. */
async function named(
  manager: EntityManager,
  matchIds: readonly string[],
  sitters: readonly Sitter[],
): Promise<Map<string, NamedCaptain[]>> {
  const captains = new Map(matchIds.map((id) => [id, new Array<NamedCaptain>()]));
  if (sitters.length === 0) return captains;
  const players = await findPlayers(
    manager,
    sitters.flatMap(({ playerId }) => playerId ?? []),
  );
  const playerIds = [...players.values()].map(({ id }) => id);
  const standings = await manager.findBy(StandingRow, {
    board: In(LADDERS),
    playerId: In(playerIds),
  });
  const entrants = await namesInMatches(manager, matchIds, playerIds);
  const aliases = await manager.findBy(CaptainNameRow, { matchId: In(matchIds) });
  const matches = await manager.find(MatchRow, {
    select: ['id', 'preset', 'daysPerTurn'],
    where: { id: In(matchIds) },
  });
  const terms = new Map(matches.map((match) => [match.id, match]));
  for (const { matchId, seat, ai, bot, playerId, side } of sitters) {
    const row = players.get(playerId ?? '');
    const match = terms.get(matchId);
    const ladder = ladderFor(
      match?.preset ?? 'classic',
      Boolean(row?.ownerId),
      isSlow(match ?? {}),
    );
    const standing = standings.find(
      (known) => known.playerId === row?.id && known.board === ladder,
    );
    const here = aliases.filter((known) => known.matchId === matchId);
    const entrant = entrants.find(
      (known) => known.matchId === matchId && known.playerId === row?.id,
    );
    const player = row && {
      ...toPlayer(row),
      name: nameAmong(here, row.id, seat) ?? entrant?.name ?? row.name,
      former: row.erasedAt !== null,
      ...shownRating(row, standing),
    };
    captains
      .get(matchId)
      ?.push({ seat, ai, bot, player: player ?? null, ...(side !== null && { side }) });
  }
  return captains;
}

/** The captains of some matches, by match id and in seat order. */
export async function namedCaptains(
  manager: EntityManager,
  matchIds: readonly string[],
): Promise<Map<string, NamedCaptain[]>> {
  const seats = await manager.find(SeatRow, {
    where: { matchId: In(matchIds), removed: false },
    order: { seat: 'ASC' },
  });
  return named(manager, matchIds, seats);
}

/** The people who were removed from a party's battle. */
export async function formerCaptains(
  manager: EntityManager,
  matchId: string,
  { captains, hasSides }: Match,
): Promise<NamedCaptain[]> {
  const sitters = captains.flatMap(({ seat, side: own, former }) => {
    const side = hasSides ? own : null;
    const { playerId, bot = false } = former?.occupant ?? {};
    return playerId === undefined ? [] : [{ matchId, seat, ai: null, bot, playerId, side }];
  });
  return (await named(manager, [matchId], sitters)).get(matchId) ?? [];
}

/** Those who have asked a party for a seat, under the ids that its log knows them by. */
export async function namedRequests(
  manager: EntityManager,
  matchId: string,
  { requests }: Match,
): Promise<Room['waiting']> {
  if (requests.length === 0) return [];
  const players = await findPlayers(
    manager,
    requests.map(({ playerId }) => playerId),
  );
  const aliases = await manager.findBy(CaptainNameRow, { matchId });
  return requests.map(({ playerId }) => {
    const row = players.get(playerId);
    const name = nameAmong(aliases, row?.id ?? playerId) ?? row?.name ?? '';
    return { playerId, name, ...(row?.flag && { flag: row.flag }) };
  });
}

export async function summariesOf(
  manager: EntityManager,
  rows: readonly MatchRow[],
): Promise<MatchSummary[]> {
  const captains = await namedCaptains(
    manager,
    rows.map(({ id }) => id),
  );
  return rows.map(
    ({ id, preset, custom, size, daysPerTurn, huntDate, rated, rewound, phase, createdAt }) => ({
      id,
      preset,
      custom,
      size,
      ...(daysPerTurn !== null && { daysPerTurn }),
      ...(huntDate !== null && { hunt: { date: huntDate } }),
      // Whatever finish it now comes to will not count.
      rated: rated && !(rewound && phase !== 'finished'),
      phase,
      createdAt,
      captains: captains.get(id) ?? [],
    }),
  );
}
