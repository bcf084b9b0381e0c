import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon } from '@battleship/ui';
import { Crosshair, Timer } from '@battleship/ui/icons';
import { learnText } from '@battleship/words/learn';
import { PageFrame } from '../controls/page-frame';

/** The lessons, and the ways to practise. */
@Component({
  selector: 'bs-learn-page',
  imports: [Icon, PageFrame, RouterLink],
  templateUrl: './learn-page.html',
  styleUrl: '../play/play-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LearnPage {
  protected readonly t = learnText;
  protected readonly icons = { Crosshair, Timer };
}
