import { NgTemplateOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { TournamentOverview } from '@battleship/contracts';
import { FormTask, Icon, RichTag, RichText, TaskStatus } from '@battleship/ui';
import { Download, Tv } from '@battleship/ui/icons';
import { tournamentPageText as t, tournamentText } from '@battleship/words';
import { Account } from '../../account/account';
import { PageFrame } from '../../controls/page-frame';
import { Dialogs } from '../../dialogs/dialogs';
import { RulesSummary } from '../../invite/rules-summary';
import { TournamentBracket } from '../displays/bracket';
import { EntrantName } from '../displays/entrant-name';
import { invitationOf } from '../displays/invitation-of';
import { TournamentMatches } from '../displays/live-matches';
import { TournamentPodium } from '../displays/podium';
import { StandingsTable } from '../displays/standings-table';
import { TournamentTime } from '../displays/time-left';
import { formatLine, stateLine } from '../facts';
import { followOverview, isOver } from '../follow-overview';
import { HostControls } from '../hosting/host-controls';
import { OwnTournaments } from '../own-tournaments';
import { Pager } from '../pager';
import { OwnPlace } from '../place/own-place';
import { InvitePanel } from './invite-panel';
import { PastMatches } from './past-matches';

function progressOf(overview: TournamentOverview): string {
  const { phase, format, round, rounds, isHeld } = overview;
  if (phase === 'finished') return tournamentText('phase.finished');
  if (phase !== 'running') return stateLine(overview);
  if (isHeld) return t('held');
  return format === 'arena' || rounds === null
    ? stateLine(overview)
    : t('round', { round, rounds });
}

/** A tournament, for its host, its players and anybody who has the link. */
@Component({
  selector: 'bs-tournament-page',
  imports: [
    TournamentBracket,
    EntrantName,
    HostControls,
    Icon,
    InvitePanel,
    NgTemplateOutlet,
    OwnPlace,
    PageFrame,
    Pager,
    PastMatches,
    RichTag,
    RichText,
    RouterLink,
    RulesSummary,
    StandingsTable,
    TaskStatus,
    TournamentMatches,
    TournamentPodium,
    TournamentTime,
  ],
  templateUrl: './tournament-page.html',
  styleUrl: './tournament-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentPage {
  readonly id = input.required<string>();

  private readonly http = inject(Account).http;
  protected readonly t = t;
  protected readonly tournamentText = tournamentText;
  protected readonly icons = { Download, Tv };
  protected readonly downloading = new FormTask();
  protected readonly page = linkedSignal({ source: this.id, computation: () => 1 });
  protected readonly overview = followOverview(this.id, this.page);
  private readonly known = this.overview.value;

  protected readonly facts = computed(() => {
    const known = this.known();
    if (!known) return '';
    const { phase, format, playerCount: count, obstacle, estimateMinutes: minutes } = known;
    const hasEstimate = phase === 'lobby' && format !== 'arena' && obstacle === null;
    return [
      phase === 'running' && format === 'swiss'
        ? tournamentText('format.swiss')
        : formatLine(known),
      tournamentText('players', { count }),
      progressOf(known),
      ...(hasEstimate ? [t('estimate', { minutes })] : []),
    ].join(' · ');
  });
  protected readonly howItGoes = computed(() => t(`how.${this.known()?.format ?? 'arena'}`));
  protected readonly isHosting = computed(() => {
    const known = this.known();
    return known?.isHost === true && !isOver(known);
  });
  /** Calling players in is the reader's main task. */
  protected readonly isGathering = computed(
    () => this.isHosting() && this.known()?.phase === 'lobby',
  );
  /** A host who has not played has a button of their own. */
  protected readonly mayJoin = computed(() => {
    const { canJoin, me, isHost } = this.known() ?? {};
    return canJoin && !me && !isHost;
  });
  protected readonly invitation = computed(() => {
    const known = this.known();
    return known?.canJoin ? invitationOf(known) : null;
  });

  constructor() {
    const [own, dialogs] = [inject(OwnTournaments), inject(Dialogs)];
    const phase = computed(() => this.known()?.phase);
    const part = computed(() =>
      [phase(), this.known()?.me?.matchId, this.known()?.me?.status].join(),
    );
    // This page may hear of a match before the socket does, or in its place.
    effect(() => {
      part();
      if (untracked(this.known)?.me) untracked(() => own.reload());
    });
    // An open question has said what its answer would cost in the phase before.
    effect(() => {
      phase();
      untracked(() => dialogs.withdrawQuestion());
    });
  }

  protected download(click: Event): void {
    void this.downloading.download(click, () =>
      this.http.download('GET tournaments/:id/results.csv', { params: { id: this.id() } }),
    );
  }
}
