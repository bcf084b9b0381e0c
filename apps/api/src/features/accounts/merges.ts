import type { SignedIn } from '@battleship/contracts';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { z } from 'zod';
import { Clock } from '../../ground/clock';
import { stepThrough } from '../../ground/tasks/in-steps';
import { TaskKind } from '../../ground/tasks/task-kind';
import { Tasks } from '../../ground/tasks/tasks';
import { PlayerData } from '../../identity/players/player-data';
import { PlayerRow } from '../../identity/players/player.entity';
import { hashRandomSecret } from '../../identity/sessions/secrets';
import { SessionsService, type Session } from '../../identity/sessions/sessions.service';
import { SYSTEM } from '../../play/commands/contexts';
import { MatchesService } from '../../play/commands/matches.service';
import { allMatchIdsOf } from '../../play/read-models/players-matches';

/** Tells each of a guest's logs which account they have become. */
const RESEAT = new TaskKind('reseat', z.object({ to: z.string(), matchIds: z.array(z.string()) }));

/** Gives a guest's matches to an account. The guest's row stays, since logs never forget an id. */
@Injectable()
export class Merges implements OnModuleInit {
  constructor(
    private readonly sessions: SessionsService,
    private readonly matches: MatchesService,
    private readonly playerData: PlayerData,
    private readonly tasks: Tasks,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.tasks.register(RESEAT, ({ subject: from, data }) =>
      stepThrough(data, this.clock, (matchId) =>
        this.matches.execute(matchId, SYSTEM, { type: 'reseat', from, to: data.to }),
      ),
    );
  }

  /**
   * One transaction ends the guest, after which they can take no new seat, and moves their record.
   * The logs follow: the open ones before this returns, and a long career's by themselves.
   */
  async merge(guest: Session | null, { player: { id: to }, token }: SignedIn): Promise<void> {
    if (!guest?.player.guest || guest.ban) return;
    const from = guest.player.id;
    await this.sessions.writeEnding(async (manager, end) => {
      const stillAGuest = { id: from, nameKey: IsNull(), mergedInto: IsNull() };
      const change = { mergedInto: to, name: '', searchKey: '' };
      if ((await manager.update(PlayerRow, stillAGuest, change)).affected !== 1) return;
      const data = { to, matchIds: await allMatchIdsOf(manager, from) };
      await RESEAT.schedule(manager, from, { dueAt: this.clock.now(), data });
      await this.playerData.merge(manager, from, to, hashRandomSecret(token));
      await end(from);
    });
    await this.tasks.runOnce(RESEAT, from);
  }
}
