import type { MatchFile } from '@battleship/contracts';
import { MATCH_FILE } from '@battleship/contracts/plain';
import type { MatchLog, Random } from '@battleship/engine';
import type { Deck } from '../deck/deck';
import { chooseMission, FIRST_MISSION } from '../screens/setup';
import { capitalised } from '../screens/words';
import { LocalMatch } from './local-match';
import type { Engagement, Port } from './port';

/** Writes a match's file and gives its path, or throws. */
export type SaveMatch = (file: MatchFile) => string;

/** Play with no server or account. */
export class HomePort implements Port {
  private mission = FIRST_MISSION;
  private readonly records: string[] = [];

  constructor(
    private readonly random: Random,
    private readonly save: SaveMatch,
    private readonly allowsCheats: boolean,
  ) {}

  async embark(deck: Deck): Promise<Engagement> {
    this.mission = await chooseMission(deck, this.mission);
    const { random, allowsCheats } = this;
    return new LocalMatch(this.mission, {
      random,
      allowsCheats,
      nudge: () => deck.nudge(),
      keep: (log) => this.keep(log),
    });
  }

  close(): string[] {
    return this.records;
  }

  private keep(log: MatchLog): string {
    const { format, version } = MATCH_FILE;
    const captains = log.match.captains.map(({ seat, ai }) => ({
      seat,
      name: capitalised(ai ?? 'player'),
    }));
    let record: string;
    try {
      record = `Saved for the replay page as ${this.save({ format, version, captains, events: log.visibleTo('onlooker') })}`;
    } catch (error) {
      record = `The match could not be saved: ${error instanceof Error ? error.message : String(error)}`;
    }
    this.records.push(record);
    return record;
  }
}
