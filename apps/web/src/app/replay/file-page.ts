import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { MatchFile, ReviewReply } from '@battleship/contracts';
import { accept, type Result } from '@battleship/engine';
import { replayText } from '@battleship/words/replay';
import { Subject, switchMap } from 'rxjs';
import { PageFrame } from '../controls/page-frame';
import { openFile } from './open-file';
import { ReplayViewer } from './replay-viewer';

@Component({
  selector: 'bs-file-page',
  imports: [PageFrame, ReplayViewer],
  template: `
    @let opened = file();
    @if (opened && opened.ok) {
      <bs-replay-viewer [file]="opened.value" [review]="review()" />
    } @else {
      <bs-page [heading]="t('openMatchFile')">
        <section class="panel">
          <label class="field">
            {{ t('fileLabel') }}
            <input #picker type="file" accept=".json,application/json" (change)="choose(picker)" />
            <small>{{ t('fileStaysHere') }}</small>
          </label>
          @if (opened && !opened.ok) {
            <p class="problem" role="alert">{{ opened.message }}</p>
          }
        </section>
      </bs-page>
    }
  `,
  styles: '.field input { padding: 10px; } .problem { overflow-wrap: anywhere; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FilePage {
  private readonly chosen = new Subject<File>();
  protected readonly t = replayText;
  protected readonly file = signal<Result<MatchFile> | null>(null);
  protected readonly review = signal<Result<ReviewReply> | undefined>(undefined);

  constructor() {
    this.chosen.pipe(switchMap(openFile), takeUntilDestroyed()).subscribe((news) => {
      if ('file' in news) this.file.set(news.file);
      else this.review.set(accept(news.review));
    });
  }

  protected choose(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    if (file) this.chosen.next(file);
    // So that the same file can be chosen again once it is mended.
    picker.value = '';
  }
}
