import type { MatchFile } from '@battleship/contracts';
import { wasFormer, type Match, type Seat } from '@battleship/engine';
import { colourName, isolated } from '@battleship/ui';
import { replayText } from '@battleship/words';

/** Whose a seat was at that version, or at the end. */
export type NameAt = (seat: Seat, version?: number) => string;

export function namesIn(file: MatchFile, match: Match): NameAt {
  return (seat, version = Infinity) => {
    const captain = match.findCaptain(seat);
    const isFormer = captain !== undefined && wasFormer(captain, version);
    const name = (isFormer ? file.former : file.captains)?.find((one) => one.seat === seat)?.name;
    if (name === undefined) return colourName(seat);
    const isPartyAi = !isFormer && captain?.ai && match.policy.drawing === 'ocean';
    return isPartyAi
      ? replayText('partyAi', { level: name, colour: colourName(seat) })
      : isolated(name);
  };
}
