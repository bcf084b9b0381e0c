import { NO_PAUSES, type Pauses } from '@battleship/match-client';

/** For each pace that Settings offers. */
export const PAUSES: Readonly<Record<'relaxed' | 'quick' | 'instant', Pauses>> = {
  relaxed: { aiAims: 900, inAiSalvo: 300, inPersonsSalvo: 300, lastSinking: 1300 },
  quick: { aiAims: 360, inAiSalvo: 120, inPersonsSalvo: 120, lastSinking: 520 },
  instant: NO_PAUSES,
};
