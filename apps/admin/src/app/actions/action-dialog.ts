import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import type { Match, Result, Seat } from '@battleship/engine';
import { CopyField, FormTask, PositionView, submitted, TaskStatus } from '@battleship/ui';

/** Something that staff are about to do. */
export interface Proposal {
  readonly title: string;
  /** What will happen, said before it does. */
  readonly consequence: string;
  readonly warning?: string;
  readonly confirm: string;
  /** One thing to ask besides the reason: a choice if it has options, and otherwise text. */
  readonly field?: {
    readonly label: string;
    readonly options?: readonly (readonly [string, string])[];
  };
  readonly preview?: {
    readonly names: Readonly<Record<Seat, string>>;
    readonly positions: readonly { readonly caption: string; readonly match: Match }[];
  };
  /** It may give something to say afterwards, and a link to copy. */
  run(reason: string, value: string): Promise<Result<Afterword | null>>;
}

export interface Afterword {
  readonly text: string;
  readonly link?: string;
}

@Component({
  selector: 'bs-action-dialog',
  imports: [CopyField, PositionView, TaskStatus],
  templateUrl: './action-dialog.html',
  styles: `
    .previews {
      --dialog-width: 62rem;
    }
    figure {
      margin: 0;
    }
    figcaption {
      font-weight: 600;
    }
    bs-position-view {
      height: 15.5rem;
    }
    @media (orientation: portrait) {
      bs-position-view {
        height: 24rem;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ActionDialog {
  protected readonly proposal = inject<Proposal>(DIALOG_DATA);
  protected readonly dialog = inject(DialogRef);
  protected readonly task = new FormTask();
  protected readonly afterword = signal<Afterword | null>(null);

  protected async submit(event: Event): Promise<void> {
    const field = submitted(event);
    const done = await this.task.run(() => this.proposal.run(field('reason'), field('value')));
    if (done === null) this.dialog.close();
    else this.afterword.set(done ?? null);
  }
}
