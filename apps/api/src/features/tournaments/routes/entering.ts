import type { Join } from '@battleship/contracts';
import { accept, type Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../../ground/clock';
import { throwIf } from '../../../ground/refusals';
import { announceAfterCommit } from '../../../ground/storage/after-commit';
import { Database } from '../../../ground/storage/database';
import { checkName } from '../../../identity/names/check-name';
import { actorOf, type Session } from '../../../identity/sessions/sessions.service';
import { TournamentRow } from '../log/tournament.entity';
import { Tournaments } from '../running/tournaments';
import { NO_SUCH_CODE } from '../views/tournament-views';
import { nameEntrant } from './entrant-names';
import { checkEntries, checkStillThere } from './guards';
import { seedRatingOf } from './seed-rating';

/** Coming into a tournament: by its code, or back from a pause. */
@Injectable()
export class Entering {
  constructor(
    private readonly database: Database,
    private readonly tournaments: Tournaments,
    private readonly clock: Clock,
  ) {}

  async join({ code, name }: Join, caller: Session): Promise<Checked<{ id: string }>> {
    const [{ read }, { player }] = [this.database, caller];
    const badName = name === undefined ? null : checkName(name);
    if (badName) return badName;
    const row = await read.findOneBy(TournamentRow, { code });
    if (!row) return NO_SUCH_CODE;
    const { id, settings } = row;
    const rating = await seedRatingOf(read, player, settings.preset);
    const command = { type: 'join', rating } as const;

    const joined = await this.tournaments.execute(id, actorOf(caller), command, {
      alongside: async (manager, after, before) => {
        const isNew = !before.entrants.has(player.id);
        if (after !== before) {
          throwIf(await checkStillThere(manager, player.id, this.clock.now()));
          throwIf(await checkEntries(manager, player.id));
        }
        // Once it has started, results are known under a name, which then stays.
        if (isNew || (name !== undefined && after.phase === 'lobby'))
          await nameEntrant(manager, id, player, name);
        if (after === before && after.phase === 'lobby')
          announceAfterCommit(manager, 'entrantRenamed', { tournamentId: id });
      },
    });
    return joined.ok ? accept({ id }) : joined;
  }

  /** Somebody who has left can come back this way too, so it has the same limit as joining. */
  setPaused(id: string, paused: boolean, caller: Session): Promise<Checked<unknown>> {
    const command = { type: 'pause', paused } as const;
    return this.tournaments.execute(id, actorOf(caller), command, {
      alongside: async (manager, after, before) => {
        if (!paused && after !== before) throwIf(await checkEntries(manager, caller.player.id));
      },
    });
  }
}
