import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';

export type Options<T> = readonly (readonly [value: T, label: string])[];

/** One choice among a few, as a row of radio buttons. */
@Component({
  selector: 'bs-segmented',
  template: `
    <fieldset>
      <legend>{{ label() }}</legend>
      <div>
        @for (option of options(); track $index) {
          <label>
            <input
              type="radio"
              [name]="label()"
              [checked]="option[0] === value()"
              (change)="value.set(option[0])"
            />
            {{ option[1] }}
          </label>
        }
      </div>
    </fieldset>
  `,
  styles: `
    fieldset {
      min-width: 0;
      margin: 0;
      padding: 0;
      border: 0;
    }
    legend {
      margin-bottom: 4px;
      padding: 0;
      color: var(--text-quiet);
      font-weight: 550;
    }
    div {
      display: flex;
      flex-wrap: wrap;
      gap: 4px;
    }
    label {
      position: relative;
      display: grid;
      flex: auto;
      place-items: center;
      min-width: 32px;
      min-height: max(40px, 2.4em);
      padding: 0 6px;
      border: 1px solid var(--border);
      border-radius: 8px;
      font-size: var(--segment-size, 0.9rem);
    }
    label:has(:checked) {
      border-color: var(--accent-line);
      background: var(--accent-wash);
      box-shadow: inset 0 0 0 1px var(--accent-line);
    }
    /* In a long row on a phone, the first option has a line to itself. */
    @media (max-width: 480px) {
      div:has(> :nth-child(9)) > :first-child {
        flex: 100%;
      }
      label {
        min-width: 28px;
      }
    }
    /* The grid's sizes are too many for one line, so they make two even ones. */
    div:has(> :nth-child(11)) {
      display: grid;
      grid-template-columns: repeat(6, 1fr);
    }
    /* In Settings another option comes before them, and a wide dialog has room for them on one. */
    div:has(> :nth-child(12)) {
      > :first-child {
        grid-column: 1 / -1;
      }
      @media (min-width: 520px) {
        grid-template-columns: repeat(11, 1fr);
      }
    }
    input {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      border-radius: inherit;
      appearance: none;
      cursor: pointer;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Segmented<T> {
  readonly label = input.required<string>();
  readonly options = input.required<Options<T>>();
  readonly value = model.required<T>();
}
