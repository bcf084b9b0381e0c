import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { FocusOnArrival, Icon, isolated } from '@battleship/ui';
import { Share2 } from '@battleship/ui/icons';
import { playerName, puzzleText } from '@battleship/words';
import { Account } from '../../account/account';
import { Dialogs } from '../../dialogs/dialogs';
import { EndingScene } from '../../result/ending-scene';
import { PuzzleShelf } from '../kept/puzzle-shelf';
import { timeInWords } from '../puzzle-words';
import { rankOf, type Opened } from './attempt';
import { sharePuzzle } from './share-puzzle';

/** The end of a puzzle: a scene, the time against the best, Share and Next. */
@Component({
  selector: 'bs-solved-card',
  imports: [EndingScene, FocusOnArrival, Icon, RouterLink],
  template: `
    @let kept = of().kept;
    @let who = player();
    <bs-ending-scene mood="won" [winner]="who ? { player: who } : anybody" />
    <div class="story">
      <h2 tabindex="-1" bsFocusOnArrival aria-describedby="solved-figures">{{ headline() }}</h2>
      <div id="solved-figures">
        <dl class="figures">
          <div>
            <dt>{{ t('time') }}</dt>
            <dd data-testid="solved-time">{{ timeOf(kept.ms) }}</dd>
          </div>
          @if (best(); as best) {
            <div>
              <dt>{{ t('best') }}</dt>
              <dd data-testid="best-time">{{ best }}</dd>
            </div>
          }
        </dl>
        <p [class.quiet]="kept.ending !== 'best'" [class.record]="kept.ending === 'best'">
          {{ remark() }}
        </p>
      </div>
      <div class="ways">
        <button type="button" class="button" (click)="share()">
          <bs-icon [of]="icon" />{{ t('share') }}
        </button>
        <a class="button primary" routerLink="/solitaire/new" [queryParams]="rank()">{{
          t('next')
        }}</a>
      </div>
    </div>
  `,
  styleUrl: './solved-card.css',
  host: { 'data-testid': 'solved' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SolvedCard {
  readonly of = input.required<Opened>();

  private readonly account = inject(Account);
  private readonly shelf = inject(PuzzleShelf);
  private readonly dialogs = inject(Dialogs);
  protected readonly t = puzzleText;
  protected readonly icon = Share2;
  protected readonly timeOf = timeInWords;
  protected readonly player = this.account.player;
  /** Somebody who has no name here flies a flag all the same. */
  protected readonly anybody = { player: { id: 'solitaire' } };
  protected readonly rank = computed(() => rankOf(this.of()));
  protected readonly headline = computed(() => {
    const name = this.player()?.name;
    return name
      ? puzzleText('solvedBy', { name: isolated(playerName(name)) })
      : puzzleText('solved');
  });
  private readonly bestMs = computed(() => {
    const rank = this.rank();
    return rank ? this.shelf.bestMs(rank.size, rank.level) : undefined;
  });
  protected readonly best = computed(() => {
    const ms = this.bestMs();
    return ms === undefined ? '' : timeInWords(ms);
  });
  protected readonly remark = computed(() => {
    const { ending, hints, ms } = this.of().kept;
    if (ending === 'hinted') return puzzleText('hinted', { count: hints });
    const isBeatenSince = ending === 'best' && ms !== this.bestMs();
    return puzzleText(`ending.${ending === null || isBeatenSince ? 'slower' : ending}`);
  });

  constructor() {
    if (this.player() === undefined) this.account.identify();
  }

  protected share(): Promise<void> {
    return sharePuzzle(this.of().kept, this.dialogs);
  }
}
