import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { classText } from '@battleship/words/admin/class';
import { Staff } from '../entry/staff';
import { ClassDraft } from './class-draft';
import { ClassOrder } from './class-order';
import { ListForm } from './list-form';
import { ListPreview } from './list-preview';
import { SlipSheet } from './slip-sheet';

/** From a list of names, by way of a preview, to slips with first passwords. */
@Component({
  selector: 'bs-class-page',
  imports: [ListForm, ListPreview, SlipSheet],
  providers: [ClassDraft, ClassOrder],
  template: `
    <h1>{{ t('title') }}</h1>
    @if (!staff.isAdmin()) {
      <p class="quiet">{{ t('adminsOnly') }}</p>
    } @else if (order.slips(); as slips) {
      <bs-slip-sheet [of]="slips" (finished)="finish()" />
    } @else {
      @if (order.request(); as request) {
        <section class="panel">
          <label for="class-progress">{{
            t('making', { done: order.progress(), count: request.names.length })
          }}</label>
          <progress
            id="class-progress"
            [value]="order.progress()"
            [max]="request.names.length"
          ></progress>
          <p class="quiet">{{ t('allOrNone') }}</p>
        </section>
      }
      @if (order.problem() && (order.request() || !draft.list())) {
        <p class="problem" role="alert">{{ order.problem() }}</p>
      }
      @if (draft.list()) {
        <!-- Hidden and not removed, so that it is as it was if the server refuses. -->
        <bs-list-preview [hidden]="!!order.request()">
          @if (order.problem() && !order.request()) {
            <p class="problem" role="alert">{{ order.problem() }}</p>
          }
        </bs-list-preview>
      } @else if (!order.request()) {
        <bs-list-form />
      }
    }
  `,
  styles: `
    .panel {
      max-width: 40rem;
    }
    progress {
      width: 100%;
      accent-color: var(--accent-line);
    }
    .problem {
      flex: 100%;
    }
  `,
  host: {
    class: 'stack',
    '(window:afterprint)': 'notePrinting()',
    '(window:beforeunload)': 'warn($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassPage {
  private isPrinted = false;
  protected readonly t = classText;
  protected readonly staff = inject(Staff);
  protected readonly draft = inject(ClassDraft);
  protected readonly order = inject(ClassOrder);

  mayLeave(): boolean {
    return !this.hasUnprinted() || confirm(classText('leaveUnprinted'));
  }

  protected notePrinting(): void {
    this.isPrinted = this.order.slips() !== null;
  }

  protected warn(leaving: Event): void {
    if (this.hasUnprinted()) leaving.preventDefault();
  }

  /** It always asks, since a browser does not say whether its printing went well. */
  protected finish(): void {
    if (!confirm(classText('finishForGood'))) return;
    this.isPrinted = false;
    this.order.forget();
    this.draft.clear();
  }

  private hasUnprinted(): boolean {
    return this.order.request() !== null && !this.isPrinted;
  }
}
