import { isDeepStrictEqual } from 'node:util';
import type { Site, SiteSettings } from '@battleship/contracts';
import { Subject, type Observable } from 'rxjs';
import { logFault } from '../log';
import type { Peers } from '../peers/peers';
import type { Database } from '../storage/database';
import { readStoredSettings } from './stored-settings';

/** The site's settings in force: those that admins have saved, under those that flags fix. */
export class LiveSite {
  private readonly changes = new Subject<SiteSettings>();
  private reading: Promise<unknown> = Promise.resolve();

  /** Speaks once `current` has changed, whichever server the change was made on. */
  readonly changes$: Observable<SiteSettings> = this.changes;

  private constructor(
    private readonly database: Database,
    private readonly fixed: Partial<SiteSettings>,
    private inForce: SiteSettings,
  ) {}

  static async load(
    database: Database,
    peers: Peers,
    fixed: Partial<SiteSettings>,
  ): Promise<LiveSite> {
    const { values } = await readStoredSettings(database.read);
    const site = new LiveSite(database, fixed, { ...values, ...fixed });
    peers.on('site', () => {
      site.refresh().catch((error: unknown) => logFault('reading the site’s settings', error));
    });
    peers.onHeartbeat(() => site.refresh());
    return site;
  }

  get current(): SiteSettings {
    return this.inForce;
  }

  get isMembersOnly(): boolean {
    return this.inForce.membersCode !== null;
  }

  /** What anybody may know at that time. */
  shownAt(now: number): Site {
    const { name, accent, contact, houseRules, privacyNote, announcement } = this.inForce;
    return {
      name,
      accent,
      contact,
      houseRules,
      privacyNote,
      announcement: announcement && announcement.endsAt > now ? announcement : null,
      membersOnly: this.isMembersOnly,
    };
  }

  /** Readings take turns, so that a slow one cannot put back what a later one has replaced. */
  refresh(): Promise<void> {
    const read = this.reading.then(() => this.read());
    this.reading = read.catch(() => undefined);
    return read;
  }

  private async read(): Promise<void> {
    const { values } = await readStoredSettings(this.database.read);
    const next = { ...values, ...this.fixed };
    if (isDeepStrictEqual(next, this.inForce)) return;
    this.inForce = next;
    this.changes.next(next);
  }
}
