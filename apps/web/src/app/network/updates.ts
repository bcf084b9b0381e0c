import { inject, Injectable } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import { auditTime, EMPTY, filter, fromEvent, interval, merge, switchMap } from 'rxjs';
import { PlayerSocket } from '../account/player-socket';
import { shownOffer } from '../language/shown';
import { storeLanguage } from '../language/stored-language';
import { InstalledWorker } from './installed-worker';
import { Reachability } from './reachability';
import { isRunning, releaseFiles } from './release-files';
import { SafeReload } from './safe-reload';
import { StoredCopy } from './stored-copy';

const EVERY_MS = 30 * 60_000;
/** The signs of a server's return come together, and make one check. */
const BURST_MS = 300;

/** Has the service worker store the server's release, and moves the tab on to it. */
@Injectable({ providedIn: 'root' })
export class Updates {
  private readonly worker = inject(InstalledWorker);
  private readonly copy = inject(StoredCopy);
  private readonly reload = inject(SafeReload);

  constructor() {
    const languages = toObservable(shownOffer);
    // At once, since the network may be gone by the next check.
    languages.subscribe((language) => void storeLanguage(language));
    merge(
      languages,
      // It also speaks at the start.
      toObservable(inject(Reachability).isOffline).pipe(filter((isOffline) => !isOffline)),
      // An upgrade restarts the server, which an idle tab notices only by its socket.
      toObservable(inject(PlayerSocket).current).pipe(
        switchMap((socket) => socket?.state$ ?? EMPTY),
        filter((state) => state === 'connected'),
      ),
      fromEvent(document, 'visibilitychange').pipe(filter(() => !document.hidden)),
      fromEvent(navigator.serviceWorker, 'controllerchange'),
      interval(EVERY_MS),
    )
      .pipe(auditTime(BURST_MS))
      .subscribe(() => void this.check());

    const { versionUpdates, unrecoverable } = this.worker.updates;
    // Either means that the worker has all of the server's release, perhaps from another tab's check.
    versionUpdates
      .pipe(filter(({ type }) => type === 'VERSION_READY' || type === 'NO_NEW_VERSION_DETECTED'))
      .subscribe(() => void this.switchIfBehind());
    // A file is gone from the cache and from the server. A reload helps once the worker knows of the new release.
    unrecoverable.subscribe(() => void this.fetchRelease().then(() => this.reload.soon()));
  }

  private async check(): Promise<void> {
    const files = await releaseFiles();
    if (!files || !(await this.worker.registration())) return;
    await (isRunning(files) ? this.copy.complete(files) : this.fetchRelease());
  }

  private async fetchRelease(): Promise<void> {
    await this.worker.updates.checkForUpdate().catch(() => false);
  }

  /** Building the same code again gives the worker a new version, which is no reason to reload. */
  private async switchIfBehind(): Promise<void> {
    const files = await releaseFiles();
    if (files && !isRunning(files)) this.reload.whenUnnoticed();
  }
}
