import type { HidingMap, History, Profile } from '@battleship/contracts';
import { AI_LEVELS, PRESETS } from '@battleship/engine';
import { In, IsNull, Not, type EntityManager } from 'typeorm';
import { ownerOf } from '../../identity/players/owners';
import { toPlayer, type PlayerRow } from '../../identity/players/player.entity';
import { MatchRow, SeatRow } from '../../play/read-models/match.entity';
import { ownSeatsOf } from '../../play/read-models/own-seats';
import { summariesOf } from '../matches/match-summaries';
import type { Positions } from '../matches/positions';
import { IN_ORDER, laddersOf, shownChangesOf } from './rating-history';

const PAGE = 20;
const RESULTS_IN_FORM = 10;
const FLEETS_IN_A_MAP = 500;

const isWin = ({ result }: SeatRow): boolean => result === 'won';
const sum = (seats: readonly SeatRow[], of: 'shots' | 'hits'): number =>
  seats.reduce((total, seat) => total + seat[of], 0);

/** From the seats that count, oldest first. */
function statsOf(seats: readonly SeatRow[]): Profile['stats'] {
  let [streak, bestStreak] = [0, 0];
  for (const seat of seats) {
    streak = isWin(seat) ? Math.max(streak, 0) + 1 : Math.min(streak, 0) - 1;
    bestStreak = Math.max(bestStreak, streak);
  }
  const tally = (some: readonly SeatRow[]): { played: number; won: number } => ({
    played: some.length,
    won: some.filter(isWin).length,
  });
  const shots = sum(seats, 'shots');
  const cleared = seats.filter(({ sankAll }) => sankAll);
  return {
    ...tally(seats),
    streak,
    bestStreak,
    accuracy: shots > 0 ? sum(seats, 'hits') / shots : null,
    meanShotsToWin: cleared.length > 0 ? sum(cleared, 'shots') / cleared.length : null,
    againstAi: AI_LEVELS.map((level) => ({
      level,
      ...tally(seats.filter(({ against }) => against === level)),
    })),
  };
}

/** What a person's API tokens did is in their history, and in none of these figures. */
export async function profileOf(manager: EntityManager, player: PlayerRow): Promise<Profile> {
  const seats = await manager.find(SeatRow, {
    select: [
      'matchId',
      'seat',
      'finishedAt',
      'result',
      'shots',
      'hits',
      'sankAll',
      'against',
      'board',
      'ratingChange',
    ],
    where: { ...ownSeatsOf(toPlayer(player)), result: Not(IsNull()) },
    order: IN_ORDER,
  });
  const ladders = await laddersOf(manager, player, seats);
  const { rating = null, provisional = false, ratings = [] } = ladders[0] ?? {};
  const owner = await ownerOf(manager, player);
  return {
    player: toPlayer(player),
    ...(owner && { owner: toPlayer(owner) }),
    joinedAt: player.createdAt,
    rating,
    provisional,
    stats: statsOf(seats),
    ratings,
    ladders,
    form: seats.slice(-RESULTS_IN_FORM).map((seat) => ({
      matchId: seat.matchId,
      at: seat.finishedAt ?? 0,
      result: isWin(seat) ? 'won' : 'lost',
    })),
  };
}

/** The finished matches that came to battle, latest first. */
export async function historyOf(
  manager: EntityManager,
  positions: Positions,
  playerId: string,
  page: number,
): Promise<History> {
  const [seats, total] = await manager.findAndCount(SeatRow, {
    where: { playerId, cells: Not(IsNull()) },
    order: { finishedAt: 'DESC', matchId: 'ASC' },
    skip: (page - 1) * PAGE,
    take: PAGE,
  });
  const rows = await manager.findBy(MatchRow, { id: In(seats.map(({ matchId }) => matchId)) });
  const summaries = await positions.addTo(await summariesOf(manager, rows));
  const changes = await shownChangesOf(manager, playerId);
  // After a merge a player can have sat on both sides of one match.
  const once = seats.filter((seat, index) => seat.matchId !== seats[index - 1]?.matchId);
  const matches = once.flatMap(({ matchId, seat, finishedAt, result, shots }) => {
    const summary = summaries.find(({ id }) => id === matchId);
    const ratingChange = changes.get(matchId) ?? null;
    return summary
      ? [{ ...summary, seat, finishedAt: finishedAt ?? 0, result, shots, ratingChange }]
      : [];
  });
  return { page, pages: Math.ceil(total / PAGE), matches };
}

export async function hidingMapOf(manager: EntityManager, playerId: string): Promise<HidingMap> {
  const all = await manager
    .createQueryBuilder(SeatRow, 's')
    .innerJoin(MatchRow, 'm', 'm.id = s.matchId')
    .select('s.cells', 'cells')
    .addSelect('m.size', 'size')
    .where({ playerId, bot: false, cells: Not(IsNull()), result: Not(IsNull()) })
    .orderBy('s.finishedAt', 'DESC')
    .limit(FLEETS_IN_A_MAP)
    .getRawMany<{ cells: string; size: number }>();
  const ofSize = (size: number): typeof all => all.filter((fleet) => fleet.size === size);
  const sizes = [...new Set(all.map(({ size }) => size))];
  const [size = PRESETS.classic.rules.size] = sizes.sort(
    (a, b) => ofSize(b).length - ofSize(a).length,
  );
  const counts = new Array<number>(size ** 2).fill(0);
  for (const cell of ofSize(size).flatMap(({ cells }) => cells.split(',').map(Number))) {
    counts[cell] = (counts[cell] ?? 0) + 1;
  }
  return { size, fleets: ofSize(size).length, counts };
}
