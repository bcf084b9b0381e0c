import { ChangeDetectionStrategy, Component, input } from '@angular/core';

export interface Figure {
  readonly name: string;
  /** Nothing while it is not known, or where there is none. */
  readonly value: string | number | null | undefined;
}

/** A few figures side by side, each over its name. */
@Component({
  selector: 'bs-figure-row',
  template: `
    <dl>
      @for (figure of of(); track $index) {
        <div>
          <dt class="quiet">{{ figure.name }}</dt>
          <dd class="figures">{{ figure.value ?? '–' }}</dd>
        </div>
      }
    </dl>
  `,
  styles: `
    dl {
      display: grid;
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
      margin: 0;
      text-align: center;
    }
    div {
      display: grid;
      align-content: start;
      padding: 0 4px;
    }
    div + div {
      border-left: 1px solid var(--border);
    }
    dt {
      order: 1;
      font-size: 0.78rem;
      line-height: 1.2;
      overflow-wrap: normal;
    }
    dd {
      margin: 0;
      font: 650 var(--figure, 1.5rem) / 1.2 var(--font-text);
      font-variant-numeric: tabular-nums;
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FigureRow {
  readonly of = input.required<readonly Figure[]>();
}
