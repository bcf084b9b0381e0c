import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
  untracked,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Drill } from '@battleship/ai';
import type { DueDrill } from '@battleship/contracts';
import { isSetback } from '@battleship/contracts/plain';
import type { Square } from '@battleship/engine';
import { moment } from '@battleship/ui';
import { drillText } from '@battleship/words';
import { CoachPage } from '../frame/coach-page';
import { DrillBoard } from './drill-board';
import { DrillWait } from './drill-wait';
import { GeneratedDrills } from './generated-drills';
import { OwnDrills } from './own-drills';
import { SentAnswers } from './sent-answers';

/** The drill on show. It stays, whatever the server lists meanwhile. */
interface Asked {
  readonly drill: Drill;
  /** The same drill, if it is one of the player's own. */
  readonly own: DueDrill | null;
  /** Where it comes from, in a sentence. */
  readonly source: string;
}

/** "Find the best square": the player's own drills while any are due, and then generated ones. */
@Component({
  selector: 'bs-drills-page',
  imports: [CoachPage, DrillBoard, DrillWait, RouterLink],
  templateUrl: './drills-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DrillsPage {
  private readonly answers = inject(SentAnswers);
  private readonly onward = viewChild<ElementRef<HTMLElement>>('onward');
  protected readonly t = drillText;
  protected readonly own = new OwnDrills();
  protected readonly generated = new GeneratedDrills();
  /** One player's own drill is not left on show for the next to answer. */
  protected readonly asked = linkedSignal<string | undefined, Asked | null>({
    source: this.own.playerId,
    computation: (_, before) => (before && !before.value?.own ? before.value : null),
  });
  protected readonly answer = linkedSignal<Asked | null, Square | null>({
    source: this.asked,
    computation: () => null,
  });

  /** What has become of the answer to one of the player's own. */
  protected readonly sequel = computed(() => {
    const own = this.asked()?.own;
    const reply = own && this.answers.replyTo(own);
    if (!reply) return '';
    if (!reply.ok) return isSetback(reply) ? drillText('unsent') : reply.message;
    const when = moment(reply.value.dueAt);
    return drillText(reply.value.counted ? 'comesBack' : 'answeredBefore', { when });
  });

  constructor() {
    effect(() => {
      const next = this.asked() ? null : this.upcoming();
      if (!next) return;
      untracked(() => {
        this.asked.set(next);
        if (!next.own) this.generated.dropFirst();
      });
    });
  }

  protected take({ own }: Asked, square: Square): void {
    this.answer.set(square);
    if (own) this.answers.send(own, square);
    // One of the player's own may have fallen due since.
    else this.own.refresh();
    this.onward()?.nativeElement.focus({ preventScroll: true });
  }

  protected goOn({ own }: Asked): void {
    if (!this.answer()) {
      if (own) this.own.skip(own);
      else this.own.refresh();
    }
    this.asked.set(null);
  }

  /** The Enter that gave the answer must not also take its reason away. */
  protected ignoreHeld(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }

  private upcoming(): Asked | null {
    const own = this.own.first();
    if (own) return { drill: own, own, source: drillText('source.own', { due: this.own.due() }) };
    const drill = this.generated.first();
    return drill && !this.own.isAwaited() ? { drill, own: null, source: this.own.whyNone() } : null;
  }
}
