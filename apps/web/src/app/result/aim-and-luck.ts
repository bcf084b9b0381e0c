import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { isAutomatic, leadInLuck, SHOTS_TO_JUDGE, wasHelpedByMemory } from '@battleship/ai';
import { hasWeapons, isAct, isMoveAt, timeline } from '@battleship/engine';
import { percent, RichText } from '@battleship/ui';
import { resultText } from '@battleship/words';
import type { Duel } from '../match/duel';
import { reviewedAim } from './reviewed-aim';

/** A duel that was fought to its end is judged however short it was, as its review is. */
function isTooShort({ match, events }: Duel): boolean {
  const least = match.captains.some(({ resignation }) => resignation) ? SHOTS_TO_JUDGE : 1;
  const chosen = timeline(events).flatMap((event, index, standing) =>
    isAct(event) && isMoveAt(standing, index) && !isAutomatic(event) ? [event.seat] : [],
  );
  return match.captains.some(({ seat }) => chosen.filter((by) => by === seat).length < least);
}

/** A finished duel's accuracy and luck in one line. */
@Component({
  selector: 'bs-aim-and-luck',
  imports: [RichText],
  template: `
    @if (isTooShort()) {
      <p class="quiet">{{ t('figures.tooFew') }}</p>
    } @else if (line(); as line) {
      <p
        class="told"
        [title]="t(isArmed() ? 'figures.about.weapons' : 'figures.about')"
        [bsRich]="line"
      ></p>
    } @else if (aim.hasFailed()) {
      <p>{{ t('figures.plain', { hits: duel().me.hits, shots: duel().me.shots }) }}</p>
    } @else {
      <p class="quiet overdue">{{ t('figures.waiting') }}</p>
    }
  `,
  styles: `
    :host {
      display: grid;
      align-content: center;
      /* Room for the longest line, so that its coming moves nothing. */
      min-height: calc(var(--figure-lines, 2) * 1.35em);
      line-height: 1.35;
    }
    .told {
      animation: appear 300ms ease-out;
    }
    @keyframes appear {
      from {
        opacity: 0;
      }
    }
  `,
  host: { 'data-testid': 'figures' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AimAndLuck {
  readonly duel = input.required<Duel>();

  protected readonly t = resultText;
  protected readonly isTooShort = computed(() => isTooShort(this.duel()));
  protected readonly isArmed = computed(() => hasWeapons(this.duel().match.rules));
  protected readonly aim = reviewedAim(this.duel, () => !this.isTooShort());
  protected readonly line = computed(() => {
    const { me, rival, match } = this.duel();
    const [own, theirs] = [me, rival].map(({ seat }) =>
      this.aim.reviews().find((aim) => aim.seat === seat),
    );
    if (!own || !theirs || own.accuracy === null || theirs.accuracy === null) return null;
    const lead = leadInLuck(own, theirs);
    const against = wasHelpedByMemory(match, rival.seat) ? 'memory' : 'theirs';
    return this.t.rich(match.branchOfId === null ? 'figures' : 'figures.branch', {
      own: percent(own.accuracy),
      theirs: percent(theirs.accuracy),
      luck: lead === 0 ? 'even' : lead > 0 ? 'mine' : against,
      hits: Math.abs(lead),
    });
  });
}
