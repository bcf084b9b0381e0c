import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { TournamentOverview } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { FormTask, Icon, RichText, TaskStatus } from '@battleship/ui';
import { Bell, DoorOpen, Eye, Pause } from '@battleship/ui/icons';
import { ownPlaceText, playerName } from '@battleship/words';
import { Account } from '../../account/account';
import type { Question } from '../../dialogs/confirm-dialog';
import { Dialogs } from '../../dialogs/dialogs';
import { TurnAlerts } from '../../settings/turn-alerts';
import { TournamentTime } from '../displays/time-left';
import { isOver, type FollowedOverview } from '../follow-overview';
import { isEntered, OwnTournaments } from '../own-tournaments';
import { knockoutHeadline, tieScore } from './knockout-place';
import { nextStep, pauseCosts } from './next-step';
import { ownPairings } from './own-pairings';
import { StayAwake } from './stay-awake';

/** A player's place in a tournament, what happens next, and their ways to step out and back. */
@Component({
  selector: 'bs-own-place',
  imports: [Icon, RichText, RouterLink, StayAwake, TaskStatus, TournamentTime],
  templateUrl: './own-place.html',
  styles: `
    :host,
    .words {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 10px;
    }
    .words {
      gap: 3px;
      overflow-wrap: anywhere;
    }
    h2 {
      font-size: 1.5rem;
    }
    :host(.brief) h2 {
      font-size: 1.15rem;
    }
    .primary {
      min-height: 52px;
      font-size: 1.1rem;
    }
    .others {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
    }
    .others .button {
      flex: 1 1 auto;
      padding: 0 0.6em;
    }
  `,
  host: { '[class.brief]': 'isBrief()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OwnPlace {
  readonly of = input.required<FollowedOverview>();
  /** It stands on this match's result. */
  readonly endedMatchId = input<string>();

  private readonly http = inject(Account).http;
  private readonly dialogs = inject(Dialogs);
  private readonly own = inject(OwnTournaments);
  protected readonly t = ownPlaceText;
  protected readonly icons = { Bell, DoorOpen, Eye, Pause };
  protected readonly alerts = inject(TurnAlerts);
  protected readonly task = new FormTask();
  private readonly overview = computed(() => this.of().value());
  protected readonly isBrief = computed(() => this.endedMatchId() !== undefined);
  protected readonly isIn = computed(() => {
    const overview = this.overview();
    return !!overview?.me && isEntered(overview.me) && !isOver(overview);
  });
  protected readonly mayComeBack = computed(() => {
    const { phase, me } = this.overview() ?? {};
    return phase === 'running' && (me?.status === 'paused' || me?.status === 'left');
  });
  protected readonly matchId = computed(() => {
    const id = this.overview()?.me?.matchId;
    return id === this.endedMatchId() ? null : id;
  });
  /** For somebody with time on their hands: the match of the best placed. */
  protected readonly toWatch = computed(() => {
    const { me, live = [] } = this.overview() ?? {};
    if (!me || this.matchId()) return undefined;
    return live.find(({ playerIds }) => !playerIds.includes(me.playerId))?.matchId;
  });
  private readonly inThisRound = ownPairings(this.overview, () => {
    const { format, round } = this.overview() ?? {};
    return this.isIn() && !this.isBrief() && format !== 'arena' ? round : undefined;
  });

  protected readonly headline = computed(() => {
    const overview = this.overview();
    if (!overview?.me) return [];
    const { phase, format, playerCount, me } = overview;
    const place = { rank: me.rank, count: Math.max(playerCount, me.rank) };
    if (me.status === 'removed' || phase === 'cancelled') return this.t.rich('unplaced');
    if (phase === 'finished')
      return overview.podium.length > 0
        ? this.t.rich('finalPlace', place)
        : this.t.rich('noPlaces');
    const progress = phase === 'running' && knockoutHeadline(overview);
    if (progress) return progress;
    if (!isEntered(me)) return this.t.rich('unplaced');
    if (phase === 'lobby') return this.t.rich('entered', { name: playerName(me.name) });
    return format === 'knockout' ? this.t.rich('stillIn') : this.t.rich('place', place);
  });
  protected readonly record = computed(() => {
    const overview = this.overview();
    if (!overview?.me || !overview.startedAt) return '';
    const { me, format } = overview;
    const record = this.t('record', { wins: me.wins, losses: me.losses });
    return format === 'knockout'
      ? (tieScore(overview) ?? record)
      : `${this.t('points', { points: me.points })} · ${record}`;
  });
  protected readonly next = computed(() => {
    const overview = this.overview();
    if (!overview?.me) return '';
    return [
      this.inThisRound().some(({ result }) => result === 'bye') && this.t('bye'),
      nextStep(overview, overview.me, this.endedMatchId()),
      this.isIn() && (overview.me.streak ?? 0) >= 2 && this.t('onStreak'),
    ]
      .filter(Boolean)
      .join(' ');
  });

  protected async pause(overview: TournamentOverview, paused: boolean): Promise<void> {
    const question = (): Question => ({
      title: this.t('pause.question'),
      consequence: this.t('pause.cost'),
      action: this.t('pause'),
      keep: this.t('stay'),
    });
    if (paused && pauseCosts(overview) && !(await this.dialogs.confirm(question))) return;
    const params = { id: overview.id };
    await this.send(() =>
      this.http.call('POST tournaments/:id/pause', { params, body: { paused } }),
    );
  }

  protected async leave({ id, phase, me }: TournamentOverview): Promise<void> {
    const cost = me?.matchId ? 'leave.inMatch' : 'leave.cost';
    const confirmed = await this.dialogs.confirm(() => ({
      title: this.t('leave.question'),
      consequence: this.t(phase === 'lobby' ? 'leave.lobby' : cost),
      action: this.t('leave'),
      keep: this.t('stay'),
    }));
    if (confirmed)
      await this.send(() => this.http.call('POST tournaments/:id/leave', { params: { id } }));
  }

  private async send(request: () => Promise<Result<unknown>>): Promise<void> {
    await this.task.run(request);
    this.of().reload();
    this.own.reload();
  }
}
