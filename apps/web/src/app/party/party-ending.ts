import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { awardsOf } from '@battleship/ai';
import { isSetback } from '@battleship/contracts/plain';
import { OceanChart, reviewOf } from '@battleship/ui';
import { listOf, podiumText, sideName } from '@battleship/words';
import { Account } from '../account/account';
import { MatchSession } from '../match/match-session';
import { SealCheck } from '../replay/seal-check';
import { EndingScene } from '../result/ending-scene';
import { ShareButton } from '../share/share-button';
import { AwardList, type Judging } from './award-list';
import { CaptainList } from './captain-list';
import { Party, type ListedCaptain } from './party';
import { Podium } from './podium';
import { SideScore } from './sides/side-score';

/** A round that is over: its podium, awards, standings and final ocean. Its content is the next step. */
@Component({
  selector: 'bs-party-ending',
  imports: [
    AwardList,
    CaptainList,
    EndingScene,
    OceanChart,
    Podium,
    RouterLink,
    SealCheck,
    ShareButton,
    SideScore,
  ],
  templateUrl: './party-ending.html',
  styleUrl: './party-ending.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PartyEnding {
  readonly removable = input<(member: ListedCaptain) => boolean>(() => false);
  readonly remove = output<ListedCaptain>();

  private readonly http = inject(Account).http;
  protected readonly t = podiumText;
  protected readonly session = inject(MatchSession);
  protected readonly party = inject(Party);

  protected readonly hasAwards = computed(
    () => this.party.match().outcome?.counts === true && this.party.match().hasFired,
  );
  /** The server works it out once for the whole room, so every screen has the same figures. */
  private readonly review = reviewOf(
    computed(() => (this.hasAwards() ? this.session.matchId() : undefined)),
    (id) => this.http.review(id),
  );
  protected readonly awards = computed<Judging>(() => {
    const reply = this.review();
    if (!reply) return 'waiting';
    if (!reply.ok) return isSetback(reply) ? 'waiting' : 'failed';
    return 'progress' in reply.value ? 'waiting' : awardsOf(this.session.shown(), reply.value);
  });

  protected readonly winner = computed(() => {
    const seat = this.party.match().outcome?.winner ?? null;
    return seat === null ? null : this.party.who.of(seat).face;
  });
  protected readonly detail = computed(() =>
    this.winner() && !this.party.match().outcome?.counts
      ? this.t('countsNowhere')
      : this.party.situation().detail,
  );
  protected readonly ownPlace = computed(() => {
    const [match, seat] = [this.party.match(), this.party.ownSeat()];
    const { outcome, captains, hasSides } = match;
    const placing = outcome?.placings.find(({ seats }) => seats.some((one) => one === seat));
    if (!outcome?.counts || !placing || seat === null) return '';
    const [{ place }, side] = [placing, sideName(placing.side)];
    if (!hasSides) return this.t('ownPlace', { place, captains: captains.length });
    if (place > 1) return this.t('ownSide.placed', { place, side });
    return this.t(match.hasWon(seat) ? 'ownSide.won' : 'ownSide.resigned', { side });
  });
  protected readonly ownAwards = computed(() => {
    const awards = this.awards();
    if (typeof awards === 'string') return this.t(`none.${awards}`);
    const own = awards
      .filter(({ winners }) => winners.some(({ seat }) => seat === this.party.ownSeat()))
      .map(({ name }) => this.t(`award.${name}`));
    return this.t('ownAwards', { count: own.length, awards: listOf(own) });
  });
}
