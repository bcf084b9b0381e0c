import { accept, type Checked, type PairingRequest } from '@battleship/engine';
import type { Pairing } from '@battleship/tournament';
import { Injectable } from '@nestjs/common';
import { MoreThan, type EntityManager } from 'typeorm';
import { Clock } from '../../../ground/clock';
import { announceAfterCommit } from '../../../ground/storage/after-commit';
import { checkBan } from '../../../identity/players/bans';
import { findPlayers } from '../../../identity/players/find-players';
import { toPlayer, type PlayerRow } from '../../../identity/players/player.entity';
import { Openings } from '../../../play/commands/openings';
import { queueCommand, type QueuedCommand } from '../log/command-queue';
import { TournamentCache, type OpenedMatch, type StoredTournament } from '../log/tournament-cache';
import { Overtaken, TournamentTurns } from '../log/tournament-turns';
import { TournamentMatchRow } from '../log/tournament.entity';
import { matchIdFor } from './follow-ups';

/** Every shot on SQLite waits for the write that is under way, so each is kept short. */
const MATCHES_IN_A_WRITE = 12;

/** The pairings that wait for their matches, in order. */
export function unopened({ tournament, lastOpened }: StoredTournament): Pairing[] {
  return tournament.pairings.slice(lastOpened).filter(({ result }) => result === 'playing');
}

/** What a tournament has yet to hear of a player, if they cannot take a seat under this id. */
function newsOf(
  playerId: string,
  player: PlayerRow | undefined,
  now: number,
): QueuedCommand | null {
  if (!player) return { type: 'erase', playerId };
  if (player.id !== playerId) return { type: 'merge', from: playerId, to: player.id };
  if (player.erasedAt !== null) return { type: 'erase', playerId };
  return checkBan(player, now) && { type: 'ban', playerId };
}

function requestFor(
  { id, tournament: { settings, entrants } }: StoredTournament,
  { id: pairingId, round }: Pairing,
  rows: readonly PlayerRow[],
): PairingRequest {
  const players = rows.map(toPlayer).map(({ id: playerId, guest, bot }) => ({
    playerId,
    guest,
    bot: bot ?? entrants.get(playerId)?.bot,
  }));
  const { preset, rules, rated } = settings;
  const tournament = { id, pairingId: String(pairingId), round };
  return { preset, rules, rated, players, firstSeat: 0, tournament };
}

/**
 * Gives pairings their matches. It asks nobody whether they are free: whoever is in another duel, or has
 * too many open, has the same minute to turn up as the rest, so nothing outside can hold up a round.
 */
@Injectable()
export class MatchOpener {
  constructor(
    private readonly turns: TournamentTurns,
    private readonly cache: TournamentCache,
    private readonly openings: Openings,
    private readonly clock: Clock,
  ) {}

  /** Opens about so many at most. Others may take their turns between two of its writes. */
  async open(id: string, most: number): Promise<void> {
    for (let count = 0; count < most; count += MATCHES_IN_A_WRITE) {
      const goesOn = await this.openNext(id);
      if (!goesOn.ok || !goesOn.value) return;
    }
  }

  /** Says whether there are more that can be opened straight away. */
  private openNext(id: string): Promise<Checked<boolean>> {
    return this.turns.take(id, async (stored, write) => {
      const waiting = unopened(stored);
      if (waiting.length === 0) return accept(false);
      const next = waiting.slice(0, MATCHES_IN_A_WRITE);
      const opened = await write((manager) => this.store(manager, stored, next));
      await this.cache.advance(id, stored.tournament, opened);
      return accept(opened.length === next.length && waiting.length > next.length);
    });
  }

  /** It stops short of a player who has gone. The tournament is told, and settles or mends that pairing. */
  private async store(
    manager: EntityManager,
    stored: StoredTournament,
    pairings: readonly Pairing[],
  ): Promise<OpenedMatch[]> {
    const { id: tournamentId, lastOpened } = stored;
    if (
      await manager.existsBy(TournamentMatchRow, { tournamentId, pairingId: MoreThan(lastOpened) })
    )
      throw new Overtaken();
    const players = await findPlayers(
      manager,
      pairings.flatMap(({ playerIds }) => playerIds),
    );
    const now = this.clock.now();
    const opened: TournamentMatchRow[] = [];
    const requests = new Map<string, PairingRequest>();
    for (const pairing of pairings) {
      const { id: pairingId, playerIds } = pairing;
      const news = playerIds.flatMap((id) => newsOf(id, players.get(id), now) ?? []);
      for (const command of news) await queueCommand(manager, tournamentId, command);
      if (news.length > 0) break;
      const matchId = matchIdFor(tournamentId, pairingId);
      const rows = playerIds.flatMap((id) => players.get(id) ?? []);
      requests.set(matchId, requestFor(stored, pairing, rows));
      opened.push({ tournamentId, pairingId, matchId });
      announceAfterCommit(manager, 'tournamentMatch', { tournamentId, matchId, playerIds });
    }
    if (opened.length === 0) return opened;
    await this.openings.pairAll(manager, requests);
    await manager.insert(TournamentMatchRow, opened);
    return opened;
  }
}
