import type { Join } from '@battleship/contracts';
import { accept, ladderFor, type Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../../ground/clock';
import { throwIf } from '../../../ground/refusals';
import { Database } from '../../../ground/storage/database';
import { checkName } from '../../../identity/names/check-name';
import { actorOf, type Session } from '../../../identity/sessions/sessions.service';
import { ratingOf } from '../../ratings/ratings';
import { TournamentRow } from '../log/tournament.entity';
import { Tournaments } from '../running/tournaments';
import { NO_SUCH_CODE } from '../views/tournament-views';
import { nameEntrant } from './entrant-names';
import { checkEntries, checkStillThere } from './guards';

/** Joining a tournament by its code, which for somebody who has an entry is a return. */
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
    // A guest is seeded as a new account is.
    const { mu } = await ratingOf(read, player.id, ladderFor(settings.preset, player.bot));
    const command = { type: 'join', rating: Math.round(mu) } as const;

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
      },
    });
    return joined.ok ? accept({ id }) : joined;
  }
}
