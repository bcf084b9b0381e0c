import type { MatchFile } from '@battleship/contracts';
import { MATCH_FILE } from '@battleship/contracts/plain';
import type { MatchLog, Random, Seat } from '@battleship/engine';
import { countedWinner } from '@battleship/match-client';
import { LocalMatch, Referee } from '@battleship/match-client/local';
import { terminalText as t } from '@battleship/words/terminal';
import { termText } from '@battleship/words/terms';
import type { Display } from '../display/display';
import { chooseSetup, DEFAULT_SETUP } from '../screens/setup';
import { playCheat } from './cheats';
import type { MatchSource } from './match-source';
import { SeatedMatch } from './seated-match';

/** Writes a match's file and gives its path, or throws. */
export type SaveMatch = (file: MatchFile) => string;

/** The host's seat. */
const PLAYER = 0;

/** Play with no server or account. The score runs on for as long as the program does. */
export class OfflineSource implements MatchSource {
  private setup = DEFAULT_SETUP;
  private connection?: LocalMatch;
  private readonly winners: (Seat | null)[] = [];
  /** For each finished match, where it was saved or why it was not. */
  private readonly receipts: string[] = [];

  constructor(
    private readonly random: Random,
    private readonly save: SaveMatch,
    private readonly allowsCheats: boolean,
  ) {}

  async choose(display: Display): Promise<SeatedMatch> {
    this.setup = await chooseSetup(display, this.setup);
    return this.open();
  }

  rematch(): SeatedMatch {
    return this.open();
  }

  close(): string[] {
    // A clock that still ran would keep the program from ending.
    this.connection?.close();
    return this.receipts;
  }

  private open(): SeatedMatch {
    const { preset, rules, level } = this.setup;
    const referee = new Referee({ preset, rules, ai: [level ?? 'officer'] }, this.random);
    // A finish is saved at once, since the player may quit before it has been shown.
    referee.onEvents((events) => {
      if (!events.some(({ type }) => type === 'MatchFinished')) return;
      this.winners.push(countedWinner(referee.log.match));
      this.receipts.push(this.keep(referee.log));
    });
    this.connection = new LocalMatch(referee, PLAYER, { winners: [...this.winners] });
    return new SeatedMatch(this.connection, PLAYER, {
      whereToReplay: () => this.receipts.at(-1) ?? '',
      cheat: (entry) => (this.allowsCheats ? playCheat(referee, PLAYER, entry) : undefined),
    });
  }

  private keep(log: MatchLog): string {
    const { format, version } = MATCH_FILE;
    const captains = log.match.captains.map(({ seat, ai }) => ({
      seat,
      name: ai ? termText(`level.${ai}`) : t('unnamedPlayer'),
    }));
    try {
      const path = this.save({ format, version, captains, events: log.visibleTo('onlooker') });
      return t('result.saved', { path });
    } catch (error) {
      return t('result.unsaved', {
        reason: error instanceof Error ? error.message : String(error),
      });
    }
  }
}
