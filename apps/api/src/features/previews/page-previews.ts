import { codeSchema, idSchema, roomCodeIn, tidyAddress } from '@battleship/contracts';
import type { Checked } from '@battleship/engine';
import type { Language } from '@battleship/words';
import { Injectable } from '@nestjs/common';
import { normalizeIp } from '@nestjs/throttler';
import { Clock } from '../../ground/clock';
import { OwnTallies } from '../../ground/limits/tallies';
import { WrongGuesses } from '../../ground/limits/wrong-guesses';
import { logFault } from '../../ground/log';
import { Settings } from '../../ground/settings';
import { LiveSite } from '../../ground/site/live-site';
import { RATES } from '../../identity/access/rate-limits';
import { GAME, type Subject } from './subject';
import { Subjects, type Found } from './subjects';

export interface Preview {
  readonly subject: Subject;
  /** The picture's address, from its path on. */
  readonly picture: string;
}

const GENERAL: Preview = { subject: GAME, picture: '/api/picture' };

/** A person is waiting for the page, and needs no preview. */
const LONGEST_WAIT_MS = 1000;
/** While the database hangs, look-ups that were given up on still wait for it. */
const MOST_AT_ONCE = 100;

const idIn = (text: string): string | undefined =>
  idSchema.safeParse(text.replace(/%20.*/, '')).data;

function previewOf(found: Checked<Found>, picture: string): Preview {
  return found.ok ? { subject: found.value.subject, picture } : GENERAL;
}

/** Chooses a page's preview. Whatever goes wrong, the answer is the general one. */
@Injectable()
export class PagePreviews {
  private readonly tallies: OwnTallies;
  private underWay = 0;

  constructor(
    private readonly subjects: Subjects,
    private readonly guesses: WrongGuesses,
    private readonly settings: Settings,
    private readonly site: LiveSite,
    clock: Clock,
  ) {
    this.tallies = new OwnTallies(clock);
  }

  async of(pageAddress: string, visitorAddress: string, language: Language): Promise<Preview> {
    // A closed server looks nothing up, so not even its speed tells whether a match exists.
    if (this.site.isMembersOnly || this.underWay >= MOST_AT_ONCE) return GENERAL;
    const address = tidyAddress(pageAddress);
    const [, section] = /^\/(daily|solitaire)(?![\w-])/.exec(address) ?? [];
    if (section === 'daily' || section === 'solitaire')
      return { ...GENERAL, subject: { kind: section } };
    const [, page, rest] = /^\/(replay|join|room|tournaments)\/([^/?#]+)/.exec(address) ?? [];
    if (rest === undefined || !(await this.isWithinRate(visitorAddress))) return GENERAL;
    if (page === 'replay') return this.inTime(this.ofReplay(rest, language));
    if (page === 'tournaments') return this.inTime(this.ofTournament(rest, language));
    return this.inTime(this.ofInvitation(rest, visitorAddress, language));
  }

  private async isWithinRate(visitorAddress: string): Promise<boolean> {
    if (!this.settings.rateLimits) return true;
    return (await this.tallies.take(normalizeIp(visitorAddress), RATES.ofStrangers)) !== null;
  }

  private async ofReplay(text: string, language: Language): Promise<Preview> {
    const id = idIn(text);
    if (id === undefined) return GENERAL;
    return previewOf(await this.subjects.ofMatch(id, language), `/api/matches/${id}/picture`);
  }

  private async ofTournament(text: string, language: Language): Promise<Preview> {
    const id = idIn(text);
    if (id === undefined) return GENERAL;
    return previewOf(
      await this.subjects.ofTournament(id, language),
      `/api/tournaments/${id}/picture`,
    );
  }

  private async ofInvitation(
    text: string,
    visitorAddress: string,
    language: Language,
  ): Promise<Preview> {
    const code = codeSchema.safeParse(roomCodeIn(text)).data;
    if (code === undefined) return GENERAL;
    const guess = await this.guesses.attempt(
      'room code to look up',
      visitorAddress,
      () => this.subjects.ofCode(code, language),
      (found) => !found.ok && found.code === 'no-such-code',
    );
    return guess.ok ? previewOf(guess.value, `/api/invitations/${code}/picture`) : GENERAL;
  }

  private inTime(lookUp: Promise<Preview>): Promise<Preview> {
    this.underWay++;
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(GENERAL), LONGEST_WAIT_MS);
      void lookUp
        .catch((error: unknown) => {
          logFault('a page’s preview', error);
          return GENERAL;
        })
        .then((preview) => {
          this.underWay--;
          clearTimeout(timer);
          resolve(preview);
        });
    });
  }
}
