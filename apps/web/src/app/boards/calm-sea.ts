import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** Stands where a list has nothing in it yet. Its content says why, and what to do. */
@Component({
  selector: 'bs-calm-sea',
  template: `
    <svg viewBox="0 0 160 84" aria-hidden="true">
      <path class="far" d="M104 20q5-5 9 0q4-5 9 0M126 32q4-4 7 0q3-4 7 0M24 26q4-4 7 0q3-4 7 0" />
      <g transform="rotate(-6 80 62)">
        <path d="M72 50l5-28h6l5 28M74 40h12M76 31h8M67 9l-4-2M93 9l4-2M80 5V1" />
        <circle class="lamp" cx="80" cy="16" r="5.5" />
        <path class="float" d="M64 50h32l-3 12H67z" />
      </g>
      <path d="M20 64q10-7 20 0t20 0t20 0t20 0t20 0t20 0" />
      <path class="far" d="M42 77q9-6 19 0t19 0t19 0t19 0" />
    </svg>
    <div>
      <h2>{{ heading() }}</h2>
      <ng-content />
    </div>
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      place-content: center;
      gap: 8px 32px;
      padding: clamp(12px, 12vh - 56px, 44px) 18px;
      border: 1px solid var(--border);
      border-radius: 14px;
      background: var(--surface);
      text-align: center;
    }
    svg {
      display: var(--picture, block);
      width: clamp(7rem, 22vh, 12rem);
      fill: none;
      stroke: var(--text-quiet);
      stroke-linecap: round;
      stroke-linejoin: round;
      stroke-width: 2;
    }
    .far {
      stroke: var(--border-strong);
    }
    .lamp {
      fill: var(--hit-core);
    }
    .float {
      fill: var(--hit);
    }
    div {
      display: grid;
      flex: 0 1 23rem;
      justify-items: center;
      gap: 10px;
    }
    h2 {
      font-size: 1.35rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CalmSea {
  readonly heading = input.required<string>();
}
