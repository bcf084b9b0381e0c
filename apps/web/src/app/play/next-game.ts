import { computed, inject, Injectable, signal } from '@angular/core';
import { FIRST_CHOICE, lastChoice, rulesOf, type GameChoice } from '../new-game/game-choice';
import { Settings } from '../settings/settings';

/** The match against the AI that Play starts: the one last chosen in this browser. */
@Injectable({ providedIn: 'root' })
export class NextGame {
  private readonly settings = inject(Settings).current;
  private readonly chosen = signal(lastChoice.read() ?? FIRST_CHOICE);
  readonly choice = this.chosen.asReadonly();
  readonly rules = computed(() => rulesOf(this.choice(), this.settings().gridSize));

  choose(choice: GameChoice): void {
    this.chosen.set(choice);
    lastChoice.write(choice);
  }
}
