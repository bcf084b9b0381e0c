import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { SectorPosition } from '@battleship/contracts';
import { boardsText } from '@battleship/words';
import { pathsOf } from './sector-paths';

/** A sector to look at and not to play on: a square that fills its width, and can be read at 48 px. */
@Component({
  selector: 'bs-small-board',
  template: `
    @let sector = of();
    @let drawn = paths();
    <svg role="img" [attr.aria-label]="words()" [attr.viewBox]="[0, 0, sector.size, sector.size]">
      <path class="fog" [attr.d]="drawn.fog" />
      <path class="grid" [attr.d]="drawn.grid" />
      <path class="free" [attr.d]="drawn.free" />
      @if (drawn.contacts) {
        <path class="contacts" [attr.d]="drawn.contacts" />
      }
      <path class="misses" [attr.d]="drawn.misses" />
      <path class="wrecks" [attr.d]="drawn.wrecks" />
      <path class="ships" [attr.d]="drawn.ships" />
      <path class="flames" [attr.d]="drawn.flames" />
      <path class="cores" [attr.d]="drawn.cores" />
      <!-- Tracked by its square, so that each new shot gets a new ring, which then closes in. -->
      @for (at of latest(); track at.row * of().size + at.col) {
        <circle class="latest" r="0.62" [attr.cx]="at.col + 0.5" [attr.cy]="at.row + 0.5" />
      }
    </svg>
  `,
  styleUrl: './small-board.css',
  host: { '[class.fogged]': 'paths().fog', '[title]': 'name()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SmallBoard {
  readonly of = input.required<SectorPosition>();
  /** Whose sector it is. */
  readonly name = input.required<string>();
  /** Its battle is still on, so the last shot is ringed. */
  readonly isLive = input(false);

  protected readonly paths = computed(() => pathsOf(this.of()));
  protected readonly latest = computed(() => {
    const { latest } = this.of();
    return latest && this.isLive() ? [latest] : [];
  });
  protected readonly words = computed(() => {
    const { marks, afloat, fleet, sonar } = this.of();
    const count = (letter: string): number => marks.split(letter).length - 1;
    const [hits, misses] = [count('x'), count('o')];
    const sector = boardsText('sector', { name: this.name(), afloat, fleet, hits, misses });
    const contacts = sonar?.contacts.length ?? 0;
    return contacts > 0 ? boardsText('withContacts', { sector, contacts }) : sector;
  });
}
