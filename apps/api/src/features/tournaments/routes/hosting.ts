import {
  nameKey,
  type CreatedTournament,
  type NewTournament,
  type TournamentChanges,
} from '@battleship/contracts';
import { accept, refuse, type Checked, type PlayerActor, type Refusal } from '@battleship/engine';
import { openTournament, replay, type TournamentEvent } from '@battleship/tournament';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../../ground/clock';
import { Database } from '../../../ground/storage/database';
import { Availability } from '../../../ground/uptime/availability';
import { isObscene } from '../../../identity/names/obscene-names';
import { Dealer } from '../../../play/ai/dealer';
import { idFor } from '../../../play/commands/command-ids';
import { causeOf } from '../../../play/log/stored-log';
import { freeCode } from '../log/codes';
import { wake } from '../log/command-queue';
import { appendTournamentEvents } from '../log/event-store';
import { dueTournamentRow } from '../log/read-models';
import { TournamentRow } from '../log/tournament.entity';
import { MatchOpener } from '../running/match-opener';
import { Tournaments } from '../running/tournaments';
import { checkHosting, checkStillThere } from './guards';

/** All of a class's or an office's first round. A larger one goes on being opened after the reply. */
const OPENED_BEFORE_REPLY = 36;

export function checkTitle(name: string): Refusal | null {
  return isObscene(name) ? refuse('name-refused') : null;
}

async function createdBefore(
  manager: EntityManager,
  id: string,
): Promise<Checked<CreatedTournament> | null> {
  const row = await manager.findOneBy(TournamentRow, { id });
  if (!row) return null;
  return row.code === null ? refuse('wrong-phase.tournament-over') : accept({ id, code: row.code });
}

/** Setting a tournament up, and starting it. */
@Injectable()
export class Hosting {
  constructor(
    private readonly database: Database,
    private readonly tournaments: Tournaments,
    private readonly opener: MatchOpener,
    private readonly dealer: Dealer,
    private readonly availability: Availability,
    private readonly clock: Clock,
  ) {}

  async create(
    { commandId, name, ...request }: NewTournament,
    host: PlayerActor,
  ): Promise<Checked<CreatedTournament>> {
    const id = idFor(host.playerId, 'tournament', commandId);
    // First, since its start time may have passed by the time that a request comes again.
    const early = (await createdBefore(this.database.read, id)) ?? checkTitle(name);
    if (early) return early;
    const opened = await this.dealer.supplying(host.playerId, (searches) =>
      openTournament(request, {
        actor: host,
        now: this.clock.now(),
        uptime: this.availability,
        fits: (rules) => searches.fits(rules),
      }),
    );
    if (!opened.ok) return opened;
    return this.database.write(
      async (manager) =>
        (await createdBefore(manager, id)) ??
        (await checkStillThere(manager, host.playerId, this.clock.now())) ??
        (await checkHosting(manager, host.playerId, this.clock.now())) ??
        accept(await this.begin(manager, { id, name, host }, opened.value)),
    );
  }

  /** The settings and the name are changed together, or neither is. */
  update(
    id: string,
    { name, ...settings }: TournamentChanges,
    host: PlayerActor,
  ): Promise<Checked<unknown>> {
    return this.dealer.supplying(host.playerId, async (searches) => {
      const isRenamed =
        name !== undefined && !(await this.database.read.existsBy(TournamentRow, { id, name }));
      const refusal = isRenamed ? checkTitle(name) : null;
      if (refusal) return refusal;
      const change = { type: 'changeSettings', settings } as const;
      return this.tournaments.execute(id, host, isRenamed ? [change, { type: 'rename' }] : change, {
        fits: (rules) => searches.fits(rules),
        alongside: async (manager) =>
          isRenamed && manager.update(TournamentRow, { id }, { name, searchKey: nameKey(name) }),
      });
    });
  }

  async start(id: string, host: PlayerActor): Promise<Checked<unknown>> {
    const started = await this.tournaments.execute(id, host, { type: 'start' });
    if (started.ok) await this.opener.open(id, OPENED_BEFORE_REPLY);
    return started;
  }

  private async begin(
    manager: EntityManager,
    { id, name, host }: { id: string; name: string; host: PlayerActor },
    events: readonly TournamentEvent[],
  ): Promise<CreatedTournament> {
    const code = await freeCode(manager);
    const row = { ...dueTournamentRow(id, replay(events)), name, searchKey: nameKey(name), code };
    await appendTournamentEvents(manager, id, events, causeOf(host).actor);
    await manager.insert(TournamentRow, row);
    await wake(manager, id);
    return { id, code };
  }
}
