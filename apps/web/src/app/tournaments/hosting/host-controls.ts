import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { PairingDecision, TournamentDetails, TournamentOverview } from '@battleship/contracts';
import { accept, type Result } from '@battleship/engine';
import { FormTask, Icon, TaskStatus } from '@battleship/ui';
import { Pause, Play, SlidersHorizontal, UserPlus } from '@battleship/ui/icons';
import { hostControlsText } from '@battleship/words';
import { Account } from '../../account/account';
import { Dialogs } from '../../dialogs/dialogs';
import type { FollowedOverview } from '../follow-overview';
import { obstacleInWords } from '../obstacle';
import { OwnTournaments } from '../own-tournaments';
import { DecideDialog } from './decide-dialog';
import { matchesInPlay, removablePlayers } from './host-options';
import { PickerDialog, type Option, type Picking } from './picker-dialog';

/** What a host can do until the tournament is over. Each request names what the host was shown. */
@Component({
  selector: 'bs-host-controls',
  imports: [Icon, RouterLink, TaskStatus],
  templateUrl: './host-controls.html',
  styles: `
    h2 {
      font-size: 1.25rem;
    }
    .primary {
      min-height: 54px;
      font-size: 1.15rem;
    }
    #obstacle:empty {
      display: none;
    }
    .others {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
    }
    .others .button {
      flex: 1 1 auto;
      padding: 0 0.7em;
      line-height: 1.2;
      white-space: normal;
    }
  `,
  host: { class: 'panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HostControls {
  readonly of = input.required<FollowedOverview>();

  private readonly http = inject(Account).http;
  private readonly dialogs = inject(Dialogs);
  private readonly own = inject(OwnTournaments);
  protected readonly t = hostControlsText;
  protected readonly obstacleInWords = obstacleInWords;
  protected readonly icons = { Pause, Play, SlidersHorizontal, UserPlus };
  protected readonly task = new FormTask();

  protected start({ id }: TournamentOverview): Promise<void> {
    return this.send(() => this.http.call('POST tournaments/:id/start', { params: { id } }));
  }

  protected playToo({ code }: TournamentOverview): Promise<void> {
    return this.send(() => this.http.call('POST tournaments/join', { body: { code: code ?? '' } }));
  }

  protected hold({ id, round }: TournamentOverview, held: boolean): Promise<void> {
    return this.send(() =>
      this.http.call('POST tournaments/:id/hold', { params: { id }, body: { held, round } }),
    );
  }

  protected async remove({ id }: TournamentOverview): Promise<void> {
    const player = await this.pick(id, this.t('remove'), removablePlayers);
    if (!player) return;
    const confirmed = await this.dialogs.confirm(() => ({
      title: this.t('remove.question', { name: player.label }),
      consequence: this.t(this.of().value()?.phase === 'lobby' ? 'remove.lobby' : 'remove.cost'),
      action: this.t('remove.action'),
      keep: this.t('remove.keep'),
    }));
    if (!confirmed) return;
    const body = { playerId: player.id };
    await this.send(
      () => this.http.call('POST tournaments/:id/remove', { params: { id }, body }),
      this.t('remove.done', { name: player.label }),
    );
  }

  protected async decide({ id }: TournamentOverview): Promise<void> {
    const pairing = await this.pick(id, this.t('decide'), matchesInPlay);
    const body = pairing && (await this.dialogs.open<PairingDecision>(DecideDialog, pairing));
    if (!body) return;
    await this.send(
      () => this.http.call('POST tournaments/:id/decide', { params: { id }, body }),
      this.t('decide.done'),
    );
  }

  protected async end({ id, phase, format }: TournamentOverview): Promise<void> {
    const isLobby = phase === 'lobby';
    const cost = format === 'arena' ? 'end.arena' : 'end.cost';
    const confirmed = await this.dialogs.confirm(() => ({
      title: this.t(isLobby ? 'callOff.question' : 'end.question'),
      consequence: this.t(isLobby ? 'callOff.cost' : cost),
      action: this.t(isLobby ? 'callOff' : 'end.action'),
      keep: this.t('keep'),
    }));
    if (confirmed)
      await this.send(() => this.http.call('POST tournaments/:id/end', { params: { id } }));
  }

  private pick(
    id: string,
    title: string,
    optionsIn: (tournament: TournamentDetails) => Option[],
  ): Promise<Option | undefined> {
    const picking: Picking = {
      title,
      load: async () => {
        const reply = await this.http.call('GET tournaments/:id', { params: { id } });
        return reply.ok ? accept(optionsIn(reply.value)) : reply;
      },
    };
    return this.dialogs.open<Option>(PickerDialog, picking, 'first-heading');
  }

  private async send(request: () => Promise<Result<unknown>>, done?: string): Promise<void> {
    await this.task.run(request, done);
    this.of().reload();
    this.own.reload();
  }
}
