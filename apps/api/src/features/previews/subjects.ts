import { accept, refuse, type Checked, type MatchEvent } from '@battleship/engine';
import { inLanguage, type Language } from '@battleship/words';
import { Injectable } from '@nestjs/common';
import { Database } from '../../ground/storage/database';
import { MatchesService } from '../../play/commands/matches.service';
import { matchIdForCode } from '../../play/rooms/room-codes';
import { namedCaptains } from '../matches/match-summaries';
import { TournamentViews } from '../tournaments/views/tournament-views';
import { huntSubject } from './hunt-subject';
import { invitationSubject, matchSubject, SECRET_HUNT, shown, type Subject } from './subject';
import { tournamentSubject } from './tournament-subject';

/** A subject, with the log that its boards are drawn from. */
export interface Found {
  readonly subject: Subject;
  /** Only as an onlooker sees them, whoever has asked. */
  readonly events: () => readonly MatchEvent[];
}

const NO_SUCH_CODE = refuse('no-such-code');

/** Finds out what a link leads to. A subject has words in it, so it is for one language. */
@Injectable()
export class Subjects {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly tournaments: TournamentViews,
  ) {}

  ofMatch(id: string, language: Language): Promise<Checked<Found>> {
    return this.find(id, language, null);
  }

  async ofCode(code: string, language: Language): Promise<Checked<Found>> {
    const id = await matchIdForCode(this.database.read, code);
    if (id !== null) return this.find(id, language, code);
    const invitation = await this.tournaments.invitation({ code }, language);
    return invitation.ok ? this.ofTournament(invitation.value.id, language, code) : NO_SUCH_CODE;
  }

  /** Its code shows only if the link had it. */
  async ofTournament(
    id: string,
    language: Language,
    code: string | null = null,
  ): Promise<Checked<Found>> {
    const overview = await this.tournaments.overview(id, 1, null, language);
    if (!overview.ok) return overview;
    const { podium, canJoin } = overview.value;
    const subject = inLanguage(language, () =>
      tournamentSubject(overview.value, podium, canJoin ? code : null),
    );
    return accept({ subject, events: () => [] });
  }

  private async find(id: string, language: Language, code: string | null): Promise<Checked<Found>> {
    const log = await this.matches.inspect(id, accept);
    if (!log.ok)
      return log.code === 'hunt-not-over'
        ? accept({ subject: SECRET_HUNT, events: () => [] })
        : log;
    const { match } = log.value;
    const captains = (await namedCaptains(this.database.read, [id])).get(id) ?? [];
    const events = (): readonly MatchEvent[] => log.value.visibleTo('onlooker');
    const [first] = captains;
    if (match.hunt && first) {
      const hunter = inLanguage(language, () => shown(first));
      const subject = huntSubject({ id, date: match.hunt.date, hunter }, match);
      return accept({ subject, events });
    }
    // A party takes newcomers for its next round, but a duel's seat is taken for good.
    const hasSeats = match.phase === 'lobby' || match.policy.seating === 'open';
    const invites = code !== null && hasSeats && match.closure === null;
    return accept(
      inLanguage(language, () =>
        invites
          ? { subject: invitationSubject(code, match, captains), events: () => [] }
          : { subject: matchSubject(id, match, captains), events },
      ),
    );
  }
}
