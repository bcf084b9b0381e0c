import { ChangeDetectionStrategy, Component, computed, inject, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Captain } from '@battleship/engine';
import { FocusOnArrival, nameOf } from '@battleship/ui';
import { passText, resultText } from '@battleship/words';
import { duelOf } from '../match/duel';
import { DuelBoard } from '../match/duel-board';
import { MatchSession } from '../match/match-session';
import { EndingScene } from '../result/ending-scene';
import { ScoreTable } from '../result/score-table';

/** How it ended, for both to read at once: so by name, and never as "you". */
@Component({
  selector: 'bs-pass-result',
  imports: [DuelBoard, EndingScene, FocusOnArrival, RouterLink, ScoreTable],
  templateUrl: './pass-result.html',
  styleUrl: '../result/result-screen.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PassResult {
  readonly playAgain = output();

  protected readonly session = inject(MatchSession);
  protected readonly t = passText;
  protected readonly result = resultText;
  protected readonly match = computed(() => this.session.shown().match);
  /** The match from each captain's side. */
  protected readonly sides = computed(() =>
    this.match().captains.flatMap(({ seat }) => duelOf(this.session.shown(), seat) ?? []),
  );
  private readonly winning = computed(() =>
    this.sides().find(({ me }) => this.match().hasWon(me.seat)),
  );
  protected readonly winner = computed(() => {
    const side = this.winning();
    return side ? this.session.named(side.me) : null;
  });

  protected readonly verdict = computed(() => {
    const side = this.winning();
    if (!side) return { title: passText('noWinner'), detail: passText('tooSoon') };
    const { resignation } = side.rival;
    const gaveUp = resignation === 'timeouts' ? 'ranOut' : 'resigned';
    return {
      title: passText('wins', { name: this.nameOf(side.me) }),
      detail: passText(resignation ? gaveUp : 'sankAll', { name: this.nameOf(side.rival) }),
    };
  });

  protected readonly standing = computed(() => {
    const series = this.session.series();
    if (!series?.played) return '';
    const [ahead, behind] = this.match()
      .captains.map((captain) => ({
        name: this.nameOf(captain),
        wins: series.winsOf(captain.seat),
      }))
      .sort((a, b) => b.wins - a.wins);
    if (!ahead || !behind) return '';
    const score = { name: ahead.name, won: ahead.wins, lost: behind.wins };
    if (score.won === score.lost) return passText('series.level', score);
    return passText(series.champion === null ? 'series.lead' : 'series.won', score);
  });

  protected readonly nextStep = computed(() => {
    const series = this.session.series();
    if (this.match().rematchId !== null) return resultText('next.go');
    return resultText(
      series?.bestOf && series.champion === null ? 'next.inSeries' : 'next.rematch',
    );
  });

  private nameOf(captain: Captain): string {
    return nameOf(this.session.named(captain));
  }
}
