import type {
  NamedPairing,
  Page,
  PairingsQuery,
  TournamentDetails,
  TournamentInvitation,
  TournamentOverview,
} from '@battleship/contracts';
import { accept, refuse, type Checked, type Refusal } from '@battleship/engine';
import {
  checkEntry,
  endsAt,
  isOver,
  nextRoundAt,
  obstacleTo,
  type Tournament,
} from '@battleship/tournament';
import type { Language } from '@battleship/words';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../../ground/clock';
import { Peers } from '../../../ground/peers/peers';
import { refusalBody } from '../../../ground/refusals';
import { Database } from '../../../ground/storage/database';
import { Availability } from '../../../ground/uptime/availability';
import { TournamentCache, type StoredTournament } from '../log/tournament-cache';
import { TournamentRow } from '../log/tournament.entity';
import { namingOf, type Naming } from './entrants';
import { commonOverview, pageAmong, type CommonOverview } from './overview';
import { byVersion, SharedAnswers } from './shared-answers';
import { bestLive, isShown, matchIdOf, tableOf, toShown } from './shown';
import { summaryOf } from './summaries';

export const NO_SUCH_CODE = refuse('no-such-code.tournament');

/** How many answers of each kind are kept. A whole tournament can run to megabytes. */
const KEPT = { overviews: 500, wholes: 20 } as const;

/** For somebody who has an entry, joining is a return, which stays open when entry has closed. */
function checkJoining(tournament: Tournament, playerId = ''): Refusal | null {
  if (tournament.barred.has(playerId)) return refuse('not-allowed.removed');
  return tournament.entrants.has(playerId) && !isOver(tournament) ? null : checkEntry(tournament);
}

/** One tournament, as its routes show it. */
@Injectable()
export class TournamentViews {
  private readonly overviews: SharedAnswers<CommonOverview>;
  private readonly wholes: SharedAnswers<Buffer>;
  private readonly namings: SharedAnswers<Naming>;

  constructor(
    private readonly database: Database,
    private readonly cache: TournamentCache,
    private readonly availability: Availability,
    private readonly clock: Clock,
    peers: Peers,
  ) {
    this.overviews = new SharedAnswers(clock, KEPT.overviews);
    this.wholes = new SharedAnswers(clock, KEPT.wholes);
    this.namings = new SharedAnswers(clock, KEPT.wholes, byVersion);
    peers.on('entrantRenamed', ({ tournamentId }) => {
      for (const answers of [this.overviews, this.wholes, this.namings])
        answers.forget(tournamentId);
    });
  }

  /** All of it. */
  async details(id: string): Promise<Checked<TournamentDetails>> {
    const stored = await this.cache.current(id);
    return stored.ok ? accept(await this.detailsOf(stored.value)) : stored;
  }

  /** The same as JSON, which is written once for all the programs that poll it. */
  async detailsAsJson(id: string): Promise<Checked<Buffer>> {
    const stored = await this.cache.current(id);
    if (!stored.ok) return stored;
    const write = async (): Promise<Buffer> =>
      Buffer.from(JSON.stringify(await this.detailsOf(stored.value)));
    return accept(await this.wholes.of(stored.value, 0, write));
  }

  async overview(
    id: string,
    page: number,
    playerId: string | null,
    language: Language,
  ): Promise<Checked<Omit<TournamentOverview, 'origin'>>> {
    const found = await this.cache.current(id);
    if (!found.ok) return found;
    const [stored, { read }] = [found.value, this.database];
    const { tournament } = stored;
    const { standings, byPlayer } = tableOf(tournament);
    const paged = pageAmong(standings, page);
    const common = await this.overviews.of(stored, paged.page, () =>
      commonOverview(read, stored, paged),
    );
    const own = byPlayer.get(playerId ?? '');
    const me = own && {
      ...(common.standings.find((row) => row.playerId === own.playerId) ??
        (await namingOf(read, id, [own.playerId]))(own.playerId)),
      ...own,
      matchId: matchIdOf(stored, own.playerId),
    };
    const isHost = playerId === tournament.hostId;
    const isRemoved = tournament.barred.has(playerId ?? '');
    const mayInvite = isHost || common.listed || (own !== undefined && own.status !== 'removed');
    const obstacle = obstacleTo(tournament);
    return accept({
      ...common,
      obstacle: obstacle && refusalBody(obstacle, language).message,
      now: this.clock.now(),
      code: mayInvite ? common.code : null,
      canJoin: common.canJoin && !isRemoved,
      endsAt: endsAt(tournament, this.availability),
      nextRoundAt: nextRoundAt(tournament, this.availability),
      isHost,
      isRemoved,
      me: me ?? null,
    });
  }

  /** The latest round first or, of those in play, the best placed. */
  async pairings(id: string, query: PairingsQuery): Promise<Checked<Page<NamedPairing>>> {
    const found = await this.cache.current(id);
    if (!found.ok) return found;
    const stored = found.value;
    const { round, playerId, live } = query;
    const wanted = (live === 'true' ? bestLive(stored) : stored.tournament.pairings).filter(
      (pairing) =>
        isShown(stored, pairing) &&
        (round === undefined || pairing.round === round) &&
        (playerId === undefined || pairing.playerIds.includes(playerId)),
    );
    if (live !== 'true') wanted.sort((a, b) => b.round - a.round);
    const page = pageAmong(wanted, query.page);
    const playerIds = page.rows.flatMap((pairing) => pairing.playerIds);
    const named = await namingOf(this.database.read, id, playerIds);
    const rows = page.rows.map((pairing) => ({
      ...toShown(stored, pairing),
      players: pairing.playerIds.map(named),
    }));
    return accept({ ...page, rows });
  }

  /** Only looks, so that a chat app's preview of a link enters nobody. */
  async invitation(
    where: { readonly code: string } | { readonly id: string },
    language: Language,
    playerId?: string,
  ): Promise<Checked<TournamentInvitation>> {
    const row = await this.database.read.findOneBy(TournamentRow, where);
    if (!row) return NO_SUCH_CODE;
    const found = await this.cache.current(row.id);
    if (!found.ok) return found;
    const { tournament } = found.value;
    const refusal = checkJoining(tournament, playerId);
    return accept({
      ...(await summaryOf(this.database.read, row, tournament)),
      canJoin: refusal === null,
      closed: refusal && refusalBody(refusal, language),
    });
  }

  private async detailsOf(stored: StoredTournament): Promise<TournamentDetails> {
    const [{ id, tournament }, { read }] = [stored, this.database];
    const row = await read.findOneByOrFail(TournamentRow, { id });
    const named = await this.namings.of(stored, 0, () =>
      namingOf(read, id, tournament.entrants.keys()),
    );
    return {
      ...(await summaryOf(read, row, tournament)),
      round: tournament.round,
      standings: tableOf(tournament).standings.map((own) => ({ ...named(own.playerId), ...own })),
      pairings: tournament.pairings
        .filter((pairing) => isShown(stored, pairing))
        .map((pairing) => toShown(stored, pairing)),
    };
  }
}
