import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Series } from '@battleship/engine';
import { FocusOnArrival, Icon, nameOf } from '@battleship/ui';
import { Ban, Ellipsis, Flag } from '@battleship/ui/icons';
import { peopleText, resultText } from '@battleship/words';
import { Menu } from '../controls/menu';
import type { Duel } from '../match/duel';
import { DuelBoard } from '../match/duel-board';
import { MatchSession } from '../match/match-session';
import { FollowButton } from '../people/follow-button';
import { RelationTo } from '../people/relation-to';
import { SealCheck } from '../replay/seal-check';
import { ShareButton } from '../share/share-button';
import { AimAndLuck } from './aim-and-luck';
import { EndingScene, type Mood } from './ending-scene';
import { MemoryNote } from './memory-note';
import { ScoreTable } from './score-table';
import { headlineFor, verdictOf } from './verdict';

@Component({
  selector: 'bs-result-screen',
  imports: [
    AimAndLuck,
    DuelBoard,
    EndingScene,
    FocusOnArrival,
    FollowButton,
    Icon,
    MemoryNote,
    Menu,
    RouterLink,
    ScoreTable,
    SealCheck,
    ShareButton,
  ],
  templateUrl: './result-screen.html',
  styleUrl: './result-screen.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultScreen {
  readonly duel = input.required<Duel>();
  readonly series = input.required<Series | null>();
  readonly playAgain = output();
  readonly report = output();

  protected readonly t = resultText;
  protected readonly people = peopleText;
  protected readonly icons = { Ban, Ellipsis, Flag };
  protected readonly session = inject(MatchSession);
  protected readonly rival = computed(() => this.session.named(this.duel().rival));
  /** The rival, if they are somebody whom the server knows. */
  protected readonly known = computed(() => {
    const { player } = this.rival();
    return this.session.source.isServer && !player?.former ? player : null;
  });
  protected readonly relation = new RelationTo(this.known);
  protected readonly canFollow = computed(() => {
    return this.known()?.guest === false && !this.relation.value().blocking;
  });
  private readonly rivalName = computed(() => nameOf(this.rival()));
  protected readonly winner = computed(() => {
    const { match } = this.duel();
    const seat = match.outcome?.winner ?? null;
    return seat === null ? null : this.session.named(match.captain(seat));
  });
  protected readonly mood = computed<Mood>(() => {
    if (!this.winner()) return 'undecided';
    return this.duel().match.hasWon(this.duel().me.seat) ? 'won' : 'lost';
  });
  protected readonly verdict = computed(() => verdictOf(this.duel()));
  protected readonly headlineFor = headlineFor;
  protected readonly rating = computed(() => {
    const { me, match } = this.duel();
    const { rating } = me;
    if (!this.session.source.isServer) return this.t('onDevice');
    if (match.isVoid) return this.t('void');
    if (match.outcome?.winner === null) return '';
    if (match.wasRewound && !match.outcome?.counts) return this.t('rewound');
    if (match.outcome?.wasAborted) return this.t('tooSoon');
    if (match.branchOfId !== null) return this.t('branch');
    if (match.isPastDailyLimit) return this.t('unrated');
    if (!rating) return '';
    const after = Math.round(rating.before + rating.change);
    const change = after - Math.round(rating.before);
    return this.t(change < 0 ? 'rating.down' : 'rating.up', {
      rating: after,
      change: Math.abs(change),
    });
  });
  protected readonly standing = computed(() => {
    const series = this.series();
    const { me, rival } = this.duel();
    if (!series?.bestOf) return '';
    const score = { own: series.winsOf(me.seat), rival: series.winsOf(rival.seat) };
    if (score.own === score.rival) return this.t('series.level', score);
    const isAhead = score.own > score.rival;
    if (series.champion === null) return this.t(isAhead ? 'series.lead' : 'series.trail', score);
    if (isAhead) return this.t('series.won', score);
    if (rival.ai) return this.t('seriesLost.ai', { ...score, level: rival.ai });
    return this.t('seriesLost.person', { ...score, name: this.rivalName() });
  });
  protected readonly isWaiting = computed(
    () => this.duel().me.wantsRematch && this.duel().match.rematchId === null,
  );
  protected readonly hasLapsed = computed(() => {
    const { events, me } = this.duel();
    const last = events.at(-1);
    return last?.type === 'RematchWithdrawn' && last.lapsed === true && last.seat === me.seat;
  });

  protected readonly offersNewRival = computed(() => {
    const { listed, outcome, rules } = this.duel().match;
    return listed || (outcome?.wasAborted === true && rules.clockSeconds !== null);
  });

  /** The rival has gone, so offering them a rematch is not the thing to do next, unless it would be slow. */
  protected readonly isAlone = computed(() => {
    const { match, me, rival } = this.duel();
    const here = this.session.connected();
    const hasGone = rival.isPerson && here.includes(me.seat) && !here.includes(rival.seat);
    return hasGone && !match.isSlow && !rival.wantsRematch && match.rematchId === null;
  });
  protected readonly nextStep = computed(() => {
    const series = this.series();
    if (this.isWaiting()) return this.t('next.offered');
    const { match, rival } = this.duel();
    if (rival.isPerson && match.rematchId !== null) return this.t('next.go');
    if (rival.wantsRematch) return this.t('next.accept');
    if (series?.bestOf && series.champion === null) return this.t('next.inSeries');
    return this.t(rival.ai ? 'next.playAgain' : 'next.rematch');
  });

  protected withdraw(): void {
    void this.session.send({ type: 'withdrawRematch' });
  }

  /** Without a clock, an offer can wait for its maker as the rematch itself would. */
  protected leave(): void {
    if (this.isWaiting() && this.duel().match.rules.clockSeconds !== null) this.withdraw();
  }
}
