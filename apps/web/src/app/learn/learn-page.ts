import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { fetched, Icon } from '@battleship/ui';
import { Crosshair, Timer } from '@battleship/ui/icons';
import { learnText } from '@battleship/words';
import { Account } from '../account/account';
import { PageFrame } from '../controls/page-frame';
import { BestRun } from './drills/run/best-run';
import { LessonCards } from './lessons/lesson-cards';

/** The lessons, and the ways to practise. */
@Component({
  selector: 'bs-learn-page',
  imports: [Icon, LessonCards, PageFrame, RouterLink],
  templateUrl: './learn-page.html',
  styleUrl: '../controls/ways.css',
  styles: `
    :host {
      --page-width: 72rem;
    }
    section {
      display: grid;
      gap: 10px;
    }
    h2 {
      font-size: 1.25rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LearnPage {
  private readonly account = inject(Account);
  protected readonly best = inject(BestRun);
  private readonly drills = fetched(
    () => this.account.player()?.id,
    (id) => this.best.refresh(id),
  );
  protected readonly due = computed(() => this.drills.value()?.due ?? 0);
  protected readonly t = learnText;
  protected readonly icons = { Crosshair, Timer };
}
