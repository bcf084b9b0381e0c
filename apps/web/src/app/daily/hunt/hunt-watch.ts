import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { huntEnding } from '@battleship/engine';
import { shotInASentence } from '@battleship/match-client';
import { Face, nameOf } from '@battleship/ui';
import { huntScreenText } from '@battleship/words';
import { DuelBoard } from '../../match/duel-board';
import { MatchSession } from '../../match/match-session';
import type { Hunt } from './hunt';
import { huntHeadline } from './hunt-headline';
import { HuntTally } from './hunt-tally';

/** Somebody else's hunt, for one who may see it. */
@Component({
  selector: 'bs-hunt-watch',
  imports: [DuelBoard, Face, HuntTally, RouterLink],
  template: `
    <div class="panel">
      <div role="status">
        <h2 data-testid="headline">
          <bs-face [of]="hunter()" /><span>{{ headline() }}</span>
        </h2>
        <p class="quiet">{{ detail() }}</p>
      </div>
      <bs-hunt-tally [hunt]="hunt()" />
      @if (hasReplay()) {
        <a class="button primary" [routerLink]="['/replay', session.matchId()]">{{
          t('replay')
        }}</a>
      }
    </div>
    <bs-duel-board side="enemy" [duel]="hunt()" [heading]="t('fleet')" />
  `,
  styles: `
    :host {
      --board: min(100vw - 20px, 36rem);
      --roster-square: clamp(12px, 2.4dvh, 32px);
      display: grid;
      grid-template-columns: var(--board);
      place-content: safe center;
      gap: 10px 32px;
      padding: 0 10px 10px;
    }
    bs-duel-board {
      height: calc(var(--board) + 4rem);
    }
    .panel {
      align-self: center;
      padding: 12px;
      overflow-wrap: anywhere;
    }
    h2 {
      display: flex;
      align-items: center;
      gap: 8px;
    }
    p {
      min-height: 2.5em;
      margin-top: 4px;
      font-size: 0.875rem;
      line-height: 1.25;
    }
    @media (orientation: landscape) {
      :host {
        --board: max(200px, min(55vw - 40px, 100dvh - 8.6rem));
        grid-template-columns: var(--board) minmax(0, 24rem);
      }
      .panel {
        order: 1;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HuntWatch {
  readonly hunt = input.required<Hunt>();

  protected readonly t = huntScreenText;
  protected readonly session = inject(MatchSession);
  protected readonly hunter = computed(() => this.session.named(this.hunt().me));
  protected readonly headline = computed(() =>
    huntHeadline(this.hunt().match, nameOf(this.hunter())),
  );
  protected readonly hasReplay = computed(() => {
    const { match } = this.hunt();
    return match.outcome !== null && match.hasFired && huntEnding(match) !== 'closed';
  });
  protected readonly detail = computed(() => {
    const { match, events } = this.hunt();
    if (match.isVoid) return this.t('wasVoided');
    const shot = events.findLast((event) => event.type === 'ShotFired');
    return shot
      ? shotInASentence(match, shot, () => nameOf(this.hunter()))
      : this.t('watch.unfired');
  });
}
