import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { sumUp, type Review } from '@battleship/ai';
import { hasWeapons, HUNTER_SEAT, isCustom, type Match } from '@battleship/engine';
import { day, Face, rulesName, SideBadge } from '@battleship/ui';
import {
  huntScreenText,
  replayText,
  sideName,
  tournamentMatchText,
  verdictInWords,
} from '@battleship/words';
import { dateName } from '../../daily/date-names';
import { huntHeadline } from '../../daily/hunt/hunt-headline';
import type { FaceAt } from '../seat-faces';
import type { NameAt } from '../seat-names';

/** Who won and, once the review is in, why. It stays above the boards at every move. */
@Component({
  selector: 'bs-verdict-line',
  imports: [Face, SideBadge],
  template: `
    @let seat = foremost();
    @let side = winningSide();
    @if (side !== null) {
      <bs-side-badge aria-hidden="true" [side]="side" />
    } @else if (seat !== null) {
      <bs-face [of]="faceAt()(seat)" />
    }
    <p>
      <strong data-testid="replay-verdict">{{ verdict() }}</strong>
      <small class="quiet" data-testid="replay-about">{{ about() }}</small>
    </p>
  `,
  styles: `
    :host {
      --face: 2.25rem;
      --badge: 2.25rem;
      display: flex;
      align-items: center;
      gap: 10px;
      min-width: 0;
    }
    p {
      display: grid;
      line-height: 1.2;
      overflow-wrap: anywhere;
    }
    strong {
      font: 600 clamp(0.9rem, min(4vw, 2.8vh), 1.125rem) / 1.2 var(--font-display);
    }
    small {
      font-size: 0.78rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class VerdictLine {
  readonly match = input.required<Match>();
  readonly review = input.required<Review | null>();
  readonly nameAt = input.required<NameAt>();
  readonly faceAt = input.required<FaceAt>();
  readonly isOnDevice = input(false);

  private readonly winner = computed(() => this.match().outcome?.winner ?? null);
  protected readonly winningSide = computed(() =>
    this.match().hasSides ? this.match().winningSide : null,
  );
  protected readonly foremost = computed(() => (this.match().hunt ? HUNTER_SEAT : this.winner()));
  protected readonly verdict = computed(() => {
    const [review, winner] = [this.review(), this.winner()];
    const [verdict] = review
      ? sumUp(review, this.match(), (seat) => this.nameAt()(seat), sideName)
      : [];
    const inTournament = winner === null && this.endingInTournament();
    if (inTournament) return inTournament;
    if (verdict) return verdictInWords(verdict);
    if (this.match().hunt) return huntHeadline(this.match(), this.nameAt()(HUNTER_SEAT));
    if (winner === null) return replayText('noWinner');
    const side = this.winningSide();
    return replayText('won', { name: side === null ? this.nameAt()(winner) : sideName(side) });
  });
  protected readonly about = computed(() => {
    const {
      preset,
      rules,
      movesRatings: rated,
      isVoid,
      wasRewound,
      createdAt,
      hunt,
    } = this.match();
    const { size, daysPerTurn } = rules;
    const custom = isCustom(preset, rules);
    const isNamedForWeapons = preset === 'advanced' && !custom;
    return [
      ...(hunt
        ? [huntScreenText('replay.about', { date: dateName(hunt.date) })]
        : [
            rulesName({ preset, custom, size, rated, daysPerTurn }),
            ...(hasWeapons(rules) && !isNamedForWeapons ? [replayText('withWeapons')] : []),
            day(createdAt),
          ]),
      ...(this.isOnDevice() ? [replayText('onDevice')] : []),
      ...(wasRewound ? [replayText('rewound')] : []),
      ...(isVoid ? [replayText('voided')] : []),
    ].join(' · ');
  });

  /** A tournament may score a match that has no winner of its own. */
  private endingInTournament(): string | null {
    const { tournament, outcome, captains } = this.match();
    if (!tournament || !outcome) return null;
    if (outcome.closedFor) return tournamentMatchText(`closed.${outcome.closedFor}`);
    if (!outcome.wasAborted) return null;
    const stayed = captains.find(({ seat }) => !outcome.leavers.includes(seat));
    return stayed && outcome.leavers.length === 1
      ? tournamentMatchText('forfeit.won', { name: this.nameAt()(stayed.seat) })
      : tournamentMatchText('forfeit.both');
  }
}
