import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { MatchFile, ReviewReply } from '@battleship/contracts';
import { accept, type Result } from '@battleship/engine';
import { Icon } from '@battleship/ui';
import { FolderOpen } from '@battleship/ui/icons';
import { replayText } from '@battleship/words';
import { Subject, switchMap } from 'rxjs';
import { PageFrame } from '../controls/page-frame';
import { openFile } from './open-file';
import { ReplayViewer } from './replay-viewer';

@Component({
  selector: 'bs-file-page',
  imports: [Icon, PageFrame, ReplayViewer],
  template: `
    @let opened = file();
    @if (opened && opened.ok) {
      <bs-replay-viewer [file]="opened.value" [review]="review()">
        <button type="button" class="button plain" (click)="next.click()">
          <bs-icon [of]="icon" />{{ t('openAnother') }}
        </button>
        <input #next hidden type="file" [accept]="kinds" (change)="choose(next)" />
      </bs-replay-viewer>
    } @else {
      <bs-page [heading]="t('openMatchFile')">
        <label class="panel">
          <bs-icon [of]="icon" />
          <strong>{{ t('fileLabel') }}</strong>
          <span class="button primary" aria-hidden="true">{{ t('chooseFile') }}</span>
          <small class="quiet">{{ t('fileStaysHere') }}</small>
          <input #picker type="file" [accept]="kinds" (change)="choose(picker)" />
        </label>
        @if (opened && !opened.ok) {
          <p class="problem" role="alert">{{ opened.message }}</p>
        } @else if (isChecking()) {
          <p class="quiet" role="status">{{ t('checkingFile') }}</p>
        }
      </bs-page>
    }
  `,
  styles: `
    :host {
      --page-width: 34rem;
    }
    label {
      position: relative;
      justify-items: center;
      padding-block: clamp(12px, 5vh, 40px);
      border: 2px dashed var(--border-strong);
      text-align: center;
    }
    label bs-icon {
      color: var(--text-quiet);
      font-size: 2rem;
    }
    /* It covers the panel unseen, so that a file can be dropped anywhere on that. */
    label input {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      opacity: 0;
      cursor: pointer;
    }
    label:has(:focus-visible) .button {
      outline: 3px solid var(--accent-line);
      outline-offset: 2px;
    }
    .problem {
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FilePage {
  private readonly chosen = new Subject<File>();
  protected readonly t = replayText;
  protected readonly icon = FolderOpen;
  protected readonly kinds = '.json,application/json';
  protected readonly isChecking = signal(false);
  private readonly checked = signal<(() => Result<MatchFile>) | null>(null);
  protected readonly file = computed(() => this.checked()?.());
  protected readonly review = signal<Result<ReviewReply> | undefined>(undefined);

  constructor() {
    this.chosen.pipe(switchMap(openFile), takeUntilDestroyed()).subscribe((news) => {
      this.isChecking.set(false);
      if ('file' in news) this.checked.set(news.file);
      else this.review.set(accept(news.review));
    });
  }

  protected choose(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    if (!file) return;
    // Nothing of the last match, such as its move or its review, may show with the next.
    this.checked.set(null);
    this.review.set(undefined);
    this.isChecking.set(true);
    this.chosen.next(file);
    // So that the same file can be chosen again once it is mended.
    picker.value = '';
  }
}
