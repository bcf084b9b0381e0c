import type { HttpClient } from '@battleship/client';
import type { SiteReply } from '@battleship/contracts';
import { SITE_POLL_MS } from '@battleship/contracts/plain';
import { terminalOnlineText as t } from '@battleship/words';

/** For so long a new announcement may take a line from a battle's reports. */
const FRESH_MS = 30_000;

/** The server's name and announcement, kept up to date until it is closed. */
export class SiteNews {
  private site?: SiteReply;
  private isFresh = false;
  private asked = 0;
  private readonly polling = setInterval(() => void this.refresh(), SITE_POLL_MS);
  private ending?: ReturnType<typeof setTimeout>;
  private ageing?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly http: HttpClient,
    private readonly onChange: () => void,
  ) {}

  get name(): string | null {
    return this.site?.name ?? null;
  }

  /** In a sentence, or nothing. */
  get announcement(): string {
    const text = this.site?.announcement?.text;
    return text ? t('announcement', { text }) : '';
  }

  get freshAnnouncement(): string {
    return this.isFresh ? this.announcement : '';
  }

  /** Whatever was known stays while the server is away. */
  async refresh(): Promise<void> {
    const turn = ++this.asked;
    const reply = await this.http.call('GET site');
    if (reply.ok && turn === this.asked) this.take(reply.value);
  }

  /** For an announcement that the player has just had in full. */
  markRead(): void {
    this.isFresh = false;
  }

  close(): void {
    this.asked++;
    clearInterval(this.polling);
    clearTimeout(this.ending);
    clearTimeout(this.ageing);
  }

  private take(site: SiteReply): void {
    const before = this.announcement;
    this.site = site;
    clearTimeout(this.ending);
    if (site.announcement) {
      // A timer counts no further than this, and each poll sets it again.
      const left = Math.min(site.announcement.endsAt - site.now, 2 ** 31 - 1);
      this.ending = setTimeout(() => this.take({ ...site, announcement: null }), left);
    }
    if (this.announcement === before) return;
    this.setFresh(true);
    clearTimeout(this.ageing);
    this.ageing = setTimeout(() => this.setFresh(false), FRESH_MS);
  }

  private setFresh(isFresh: boolean): void {
    this.isFresh = isFresh;
    this.onChange();
  }
}
