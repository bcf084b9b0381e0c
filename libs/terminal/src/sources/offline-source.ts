import type { Match, Random, Seat } from '@battleship/engine';
import { countedWinner } from '@battleship/match-client';
import { LocalMatch, recall, Referee } from '@battleship/match-client/local';
import { terminalText as t } from '@battleship/words';
import type { Display } from '../display/display';
import { chooseUnfinished } from '../screens/resume';
import { chooseSetup, DEFAULT_SETUP } from '../screens/setup';
import { isCheat, playCheat } from './cheats';
import { listFinished } from './finished-matches';
import type { MatchFiles } from './match-files';
import type { MatchSource } from './match-source';
import { findUnfinished, MatchSaver, type Offer } from './saved-matches';
import { SeatedMatch } from './seated-match';

export interface OfflineOptions {
  readonly allowsCheats: boolean;
  /** Begins with the unfinished match that was last played, without asking. */
  readonly resumes: boolean;
}

/** The host's seat. */
const PLAYER = 0;

/** Play with no server or account. The score runs on for as long as the program does. */
export class OfflineSource implements MatchSource {
  private setup = DEFAULT_SETUP;
  private connection?: LocalMatch;
  private saver?: MatchSaver;
  private readonly winners: (Seat | null)[] = [];
  /** For each finished match, where it was saved or why it was not. */
  private readonly receipts: string[] = [];
  /** Said again on leaving, where there is room for all of them, and for a whole path. */
  private readonly problems = new Set<string>();

  constructor(
    private readonly random: Random,
    private readonly files: MatchFiles,
    private readonly options: OfflineOptions,
  ) {}

  async choose(display: Display): Promise<SeatedMatch> {
    const resumed = await this.offerUnfinished(display);
    if (resumed) return resumed;
    this.setup = await chooseSetup(display, this.setup);
    return this.rematch();
  }

  async rematch(): Promise<SeatedMatch> {
    const { preset, rules, level } = this.setup;
    const request = { preset, rules, ai: [level ?? 'officer'] };
    const opened = new Referee(request, this.random);
    const memory = await this.memoryIn(opened.log.match);
    // Only the opened match says what is remembered in it, so the admiral now hides again.
    const referee = memory.length > 0 ? new Referee(request, this.random, memory) : opened;
    return this.open(referee, new MatchSaver(this.files));
  }

  close(): string[] {
    // A clock that still ran would keep the program from ending.
    this.connection?.close();
    const { problem, isResumable } = this.saver ?? {};
    const last = problem || (isResumable ? t('saved.farewell') : '');
    return [...new Set([...this.problems, ...this.receipts, last])].filter(Boolean);
  }

  private async offerUnfinished(display: Display): Promise<SeatedMatch | null> {
    const isAsked = this.options.resumes && !this.connection;
    for (let notes: string[] = []; ; notes = [t('saved.taken')]) {
      const { offers, problems } = await findUnfinished(this.files);
      const news = problems.filter((problem) => !this.problems.has(problem));
      for (const problem of news) this.problems.add(problem);
      if (isAsked && offers.length === 0) notes.push(t('saved.none'));
      const offer =
        (isAsked && offers[0]) || (await chooseUnfinished(display, offers, [...notes, ...news]));
      if (!offer) return null;
      const saver = new MatchSaver(this.files);
      if (saver.takeOver(offer)) return this.resume(offer, saver);
    }
  }

  private memoryIn(match: Match): ReturnType<typeof recall> {
    return recall(match, () => Promise.resolve(listFinished(this.files)));
  }

  private async resume({ preset, log }: Offer, saver: MatchSaver): Promise<SeatedMatch> {
    const [enemy] = log.match.rivalsOf(PLAYER);
    this.setup = { preset, rules: log.match.rules, level: enemy?.ai ?? this.setup.level };
    const memory = saver.hasCheated ? [] : await this.memoryIn(log.match);
    const referee = new Referee(log, this.random, memory);
    const seated = this.open(referee, saver);
    referee.restartClock();
    referee.moveAis();
    return seated;
  }

  private open(referee: Referee, saver: MatchSaver): SeatedMatch {
    this.saver = saver;
    // Before the screen hears of a move, and at once, since the player may quit before it is shown.
    referee.onEvents((events) => {
      const { log } = referee;
      if (log.match.phase === 'battle') saver.save(log);
      if (!events.some(({ type }) => type === 'MatchFinished')) return;
      this.winners.push(countedWinner(log.match));
      this.receipts.push(saver.finish(log));
      this.problems.add(saver.problem);
    });
    this.connection = new LocalMatch(referee, PLAYER, { winners: [...this.winners] });
    return new SeatedMatch(this.connection, PLAYER, {
      whereToReplay: () => this.receipts.at(-1) ?? '',
      warning: () => saver.problem,
      cheat: (entry) => {
        if (!this.options.allowsCheats || !isCheat(entry)) return undefined;
        saver.hasCheated = true;
        // A rigged hit is no sign of a good memory.
        referee.forget();
        return playCheat(referee, PLAYER, entry);
      },
    });
  }
}
