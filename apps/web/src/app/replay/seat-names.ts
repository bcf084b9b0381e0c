import type { MatchFile } from '@battleship/contracts';
import { wasFormer, type Match, type Seat } from '@battleship/engine';
import { colourName, isolated, levelName } from '@battleship/ui';
import { playerName, replayText } from '@battleship/words';

/** Whose a seat was at that version, or at the end. */
export type NameAt = (seat: Seat, version?: number) => string;

export function namesIn(file: MatchFile, match: Match): NameAt {
  return (seat, version = Infinity) => {
    const captain = match.findCaptain(seat);
    const isFormer = captain !== undefined && wasFormer(captain, version);
    const name = (isFormer ? file.former : file.captains)?.find((one) => one.seat === seat)?.name;
    if (name === undefined) return colourName(seat);
    // The file names an AI in the language of whoever wrote it.
    const ai = isFormer ? null : captain?.ai;
    if (!ai) return isolated(playerName(name));
    return match.policy.drawing === 'ocean'
      ? replayText('partyAi', { level: levelName(ai), colour: colourName(seat) })
      : levelName(ai);
  };
}
