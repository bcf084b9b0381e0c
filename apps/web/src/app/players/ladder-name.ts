import type { Ladder } from '@battleship/engine';
import { playersText } from '@battleship/words';

export const ladderName = (ladder: Ladder): string => playersText(`ladder.${ladder}`);
