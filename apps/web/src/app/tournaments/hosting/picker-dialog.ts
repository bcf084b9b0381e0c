import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import type { Entrant } from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { Face, fetched } from '@battleship/ui';
import { hostControlsText } from '@battleship/words';
import { faceOf } from '../displays/entrant-name';

export interface Option {
  readonly id: string;
  readonly label: string;
  readonly players: readonly Entrant[];
}

export interface Picking {
  readonly title: string;
  readonly load: () => Promise<Result<readonly Option[]>>;
}

const MOST_SHOWN = 50;
/** A list this short is read faster than searched. */
const SEARCHED_FROM = 8;

const folded = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** Picks one player or match. The list is read once, so that no row moves from under the finger. */
@Component({
  selector: 'bs-picker-dialog',
  imports: [Face],
  template: `
    <h2 id="dialog-title" tabindex="-1">{{ picking.title }}</h2>
    <div class="dialog-body">
      @if (isSearched()) {
        <label class="field">
          {{ t('find') }}
          <input #field type="search" autocomplete="off" (input)="typed.set(field.value)" />
        </label>
      }
      <div class="options">
        @for (option of found().slice(0, mostShown); track option.id) {
          <button type="button" class="button" (click)="dialog.close(option)">
            @for (player of option.players; track player.playerId) {
              <bs-face [of]="faceOf(player)" />
            }
            <bdi>{{ option.label }}</bdi>
          </button>
        } @empty {
          <p class="quiet" role="status">
            {{ options.problem() || t(options.value() ? 'nothingFound' : 'looking') }}
          </p>
        }
      </div>
      @if (found().length > mostShown) {
        <p class="quiet">{{ t('more', { count: found().length - mostShown }) }}</p>
      }
    </div>
    <div class="dialog-actions">
      <button type="button" class="button" (click)="dialog.close()">{{ t('cancel') }}</button>
    </div>
  `,
  styles: `
    .options {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
    }
    .options .button {
      justify-content: flex-start;
      padding-block: 4px;
      overflow-wrap: anywhere;
      text-align: left;
      white-space: normal;
    }
  `,
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PickerDialog {
  protected readonly t = hostControlsText;
  protected readonly faceOf = faceOf;
  protected readonly mostShown = MOST_SHOWN;
  protected readonly picking = inject<Picking>(DIALOG_DATA);
  protected readonly dialog = inject<DialogRef<Option>>(DialogRef);
  protected readonly options = fetched(() => 'options', this.picking.load);
  protected readonly typed = signal('');
  protected readonly isSearched = computed(
    () => (this.options.value()?.length ?? 0) >= SEARCHED_FROM,
  );
  protected readonly found = computed(() => {
    const wanted = folded(this.typed());
    return (this.options.value() ?? []).filter(({ players }) =>
      players.some(({ name }) => folded(name).includes(wanted)),
    );
  });
}
