import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import type { BracketTie, TournamentOverview } from '@battleship/contracts';
import { Icon } from '@battleship/ui';
import { ArrowDown, ArrowUp, ChevronLeft, ChevronRight } from '@battleship/ui/icons';
import { displayText } from '@battleship/words';
import { roundName } from '../stage';
import { TieCard } from './bracket-tie';
import { partsWith, windowOn } from './bracket-window';

const COLUMN_PX = 190;
const COLUMNS = { least: 2, onScreen: 3, most: 4 };

const isContested = ({ players }: BracketTie): boolean => players.every(Boolean);

/** The bracket of a large field begins at the round of 64. Until then it has no names in it. */
export function isBracketReached({ bracket, round }: TournamentOverview): boolean {
  return round >= (bracket?.rounds[0]?.round ?? Infinity);
}

/**
 * A knockout's bracket, or as much as can be read at once. It opens at the present round and at the
 * reader's own tie, and has buttons for the rest.
 */
@Component({
  selector: 'bs-bracket',
  imports: [Icon, TieCard],
  templateUrl: './bracket.html',
  styleUrl: './bracket.css',
  host: { '[style.--ties]': 'height()', '[style.--columns]': 'view().columns.length' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentBracket {
  readonly of = input.required<TournamentOverview>();
  /** On the big screen, which has no buttons: each count turns to the next part that is in play. */
  readonly turns = input<number>();

  protected readonly t = displayText;
  protected readonly roundName = roundName;
  protected readonly isReached = computed(() => isBracketReached(this.of()));
  protected readonly icons = { ArrowDown, ArrowUp, ChevronLeft, ChevronRight };
  protected readonly onScreen = computed(() => this.turns() !== undefined);
  protected readonly bracket = computed(() => this.of().bracket ?? { rounds: [] });

  private readonly fitting = signal(COLUMNS.least);
  private readonly width = computed(() => {
    if (!this.onScreen()) return Math.min(this.fitting(), COLUMNS.most);
    // From the semi-finals on, a room is better served by larger names than by earlier rounds.
    const toCome = this.bracket().rounds.length - this.present();
    return Math.min(this.fitting(), Math.max(COLUMNS.least, toCome), COLUMNS.onScreen);
  });
  private readonly present = computed(() =>
    Math.max(
      0,
      this.bracket().rounds.findIndex(({ round }) => round === this.of().round),
    ),
  );
  /** What the reader has turned to, until the next round. */
  protected readonly chosen = linkedSignal<number, { from: number; part?: number } | null>({
    source: this.present,
    computation: () => null,
  });

  protected readonly view = computed(() => {
    const [bracket, width, chosen] = [this.bracket(), this.width(), this.chosen()];
    const from = windowOn(bracket, { from: chosen?.from ?? this.present(), width, part: 0 }).first;
    return windowOn(bracket, { from, width, part: chosen?.part ?? this.partToShow(from) });
  });
  protected readonly height = computed(() => {
    const { columns, thirdPlace, parts } = this.view();
    return (columns[0]?.ties.length ?? 1) + (thirdPlace ? 1.4 : 0) + (parts > 1 ? 0.4 : 0);
  });

  constructor() {
    const observer = new ResizeObserver(([entry]) => {
      const columns = Math.floor((entry?.contentRect.width ?? 0) / COLUMN_PX);
      // A frame later, since the bracket's height follows from it.
      requestAnimationFrame(() => this.fitting.set(Math.max(COLUMNS.least, columns)));
    });
    observer.observe(inject<ElementRef<HTMLElement>>(ElementRef).nativeElement);
    inject(DestroyRef).onDestroy(() => observer.disconnect());
  }

  private partToShow(round: number): number {
    const [bracket, turns, me] = [this.bracket(), this.turns(), this.of().me];
    const isOwn = ({ players }: BracketTie): boolean =>
      players.some((player) => player !== null && player.playerId === me?.playerId);
    const own = turns === undefined ? partsWith(bracket, round, isOwn) : [];
    const parts = own.length > 0 ? own : partsWith(bracket, round, isContested);
    return parts[(turns ?? 0) % parts.length] ?? 0;
  }
}
