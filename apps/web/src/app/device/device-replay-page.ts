import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import type { MatchFile } from '@battleship/contracts';
import { MATCH_FILE } from '@battleship/contracts/plain';
import { accept, replay } from '@battleship/engine';
import type { Reading } from '@battleship/match-client';
import { fetched, FormTask, Icon, levelName } from '@battleship/ui';
import { Download } from '@battleship/ui/icons';
import { deviceText, replayText } from '@battleship/words';
import { filter, map } from 'rxjs';
import { PageFrame } from '../controls/page-frame';
import { openFile } from '../replay/open-file';
import { ReplayViewer } from '../replay/replay-viewer';
import { DeviceMatches } from './device-matches';

/** It has no id, which would be taken for that of a match on a server. */
function fileOf({ saved, events }: Reading): MatchFile {
  const captains = replay(events).captains.map(({ seat, ai }) => ({
    seat,
    name: ai ? levelName(ai) : (saved.names[seat] ?? ''),
  }));
  return { format: MATCH_FILE.format, version: MATCH_FILE.version, captains, events };
}

/** The replay of a match on this device. It is reviewed here, as a match file is. */
@Component({
  selector: 'bs-device-replay-page',
  imports: [Icon, PageFrame, ReplayViewer, RouterLink],
  template: `
    @let opened = file();
    @if (opened) {
      <bs-replay-viewer [file]="opened" [review]="review.value()" [onDevice]="onDevice()">
        <button type="button" class="button plain" (click)="export($event)">
          <bs-icon [of]="icon" />{{ t('export') }}
        </button>
      </bs-replay-viewer>
    } @else {
      <bs-page [heading]="t('replay')">
        @if (reading.problem(); as problem) {
          <p class="problem" role="alert">{{ problem }}</p>
        } @else if (reading.value()) {
          <p role="alert">{{ device('notOver') }}</p>
          <p>
            <a class="button primary" [routerLink]="['/local', id()]">{{ t('goToMatch') }}</a>
          </p>
        } @else {
          <p class="quiet" role="status">{{ t('openingLog') }}</p>
        }
      </bs-page>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DeviceReplayPage {
  readonly id = input.required<string>();

  private readonly matches = inject(DeviceMatches);
  private readonly exporting = new FormTask();
  protected readonly t = replayText;
  protected readonly device = deviceText;
  protected readonly icon = Download;
  protected readonly reading = fetched(this.id, (id) => this.matches.read(id));
  protected readonly file = computed(() => {
    const reading = this.reading.value();
    return reading?.saved.phase === 'finished' ? fileOf(reading) : undefined;
  });
  protected readonly onDevice = computed(() => ({
    address: `/local/${this.id()}/replay`,
    own: this.reading.value()?.saved.kind === 'ai' ? 0 : null,
  }));
  private readonly exported = computed(() => {
    const [file, name] = [this.file(), `battleship-${this.id()}.json`];
    return file && new File([JSON.stringify(file)], name, { type: 'application/json' });
  });
  protected readonly review = rxResource({
    params: this.exported,
    stream: ({ params }) =>
      openFile(params).pipe(
        map((news) => {
          if ('review' in news) return accept(news.review);
          const file = news.file();
          return !file.ok && file;
        }),
        filter((review) => review !== false),
      ),
  });

  protected export(click: Event): void {
    const content = this.exported();
    if (content)
      void this.exporting.download(click, () =>
        Promise.resolve(accept({ name: content.name, content })),
      );
  }
}
