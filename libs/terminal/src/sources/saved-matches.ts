import { MATCH_FILE } from '@battleship/contracts/plain';
import type { MatchLog } from '@battleship/engine';
import { terminalText as t, termText } from '@battleship/words';
import type { MatchFiles } from './match-files';
import { unfinishedFile, type UnfinishedMatch } from './unfinished-match';

/** With a new match, as many as a digit can choose. Older ones come up as these are finished. */
const MOST_OFFERED = 8;

export type Offer = UnfinishedMatch & { readonly name: string };

const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** The matches that can be resumed, and a sentence for each file that cannot. */
export async function findUnfinished(
  files: MatchFiles,
): Promise<{ offers: Offer[]; problems: string[] }> {
  const offers: Offer[] = [];
  const problems: string[] = [];
  const attempt = async (step: () => Promise<void>): Promise<void> => {
    await step().catch((error: unknown) =>
      problems.push(t('saved.unreadable', { reason: reasonOf(error) })),
    );
  };
  const look = async (name: string): Promise<void> => {
    // Loaded here, so that a start with nothing to resume needs no schemas.
    const { readUnfinished } = await import('./read-unfinished');
    const bytes = files.read(name);
    if (!bytes) return;
    const found = readUnfinished(bytes);
    if (found === 'damaged') problems.push(t('saved.damaged', { path: files.setAside(name) }));
    else if (found === 'newer') problems.push(t('saved.newer', { path: files.pathOf(name) }));
    else offers.push({ ...found, name });
  };
  await attempt(async () => {
    for (const name of files.list())
      if (offers.length < MOST_OFFERED) await attempt(() => look(name));
  });
  return { offers, problems };
}

/**
 * One match's files. It writes only under a name of its own, and takes a match over by renaming it.
 * So no lock can be left behind, and two terminals that play one match each keep their own line of it.
 */
export class MatchSaver {
  hasCheated = false;
  /** Why the last move is not on disk, or nothing. */
  problem = '';
  /** Whether there is a battle on disk to come back to. */
  isResumable = false;
  private name: string;

  constructor(private readonly files: MatchFiles) {
    this.name = files.newName();
  }

  /** Says whether the match was still there, which it is not if another terminal took it first. */
  takeOver({ name, hasCheated }: Offer): boolean {
    this.hasCheated = hasCheated;
    try {
      this.isResumable = this.files.rename(name, this.name);
      return this.isResumable;
    } catch (error) {
      // It is played from where it lies, in case the folder can be written later.
      this.name = name;
      this.problem = t('result.unsaved', { reason: reasonOf(error) });
      return true;
    }
  }

  save(log: MatchLog): void {
    try {
      this.files.write(this.name, unfinishedFile(log.events, this.hasCheated));
      [this.problem, this.isResumable] = ['', true];
    } catch (error) {
      this.problem = t('result.unsaved', { reason: reasonOf(error) });
    }
  }

  /** Exports a finished match, and says where it went or why it did not. */
  finish(log: MatchLog): string {
    const { format, version } = MATCH_FILE;
    const player = t(this.hasCheated ? 'cheatingPlayer' : 'unnamedPlayer');
    const captains = log.match.captains.map(({ seat, ai }) => ({
      seat,
      name: ai ? termText(`level.${ai}`) : player,
    }));
    let receipt: string;
    try {
      const events = log.visibleTo('onlooker');
      receipt = t('result.saved', {
        path: this.files.export({ format, version, captains, events }),
      });
    } catch (error) {
      receipt = t('result.unsaved', { reason: reasonOf(error) });
    }
    [this.problem, this.isResumable] = ['', false];
    try {
      this.files.remove(this.name);
    } catch (error) {
      this.problem = t('saved.unremoved', { reason: reasonOf(error) });
    }
    return receipt;
  }
}
