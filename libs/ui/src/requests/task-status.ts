import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { FormTask } from './form-task';

@Component({
  selector: 'bs-task-status',
  template: `
    @if (of().problem()) {
      <p class="problem" role="alert">{{ of().problem() }}</p>
    } @else if (of().done()) {
      <p class="good" role="status">{{ of().done() }}</p>
    }
  `,
  styles: ':host { display: contents; } .good { color: var(--good); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TaskStatus {
  readonly of = input.required<FormTask>();
}
