import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon } from '@battleship/ui';
import { Crosshair, Timer } from '@battleship/ui/icons';
import { learnText } from '@battleship/words/learn';
import { PageFrame } from '../controls/page-frame';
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
  protected readonly t = learnText;
  protected readonly icons = { Crosshair, Timer };
}
