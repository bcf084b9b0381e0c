import { NO_PAUSES, type Pauses } from '@battleship/match-client';

/** For each pace that Settings offers. */
const PAUSES: Readonly<Record<'relaxed' | 'quick' | 'instant', Pauses>> = {
  relaxed: { aiAims: 900, inAiSalvo: 300, inPersonsSalvo: 300, lastSinking: 1300 },
  quick: { aiAims: 360, inAiSalvo: 120, inPersonsSalvo: 120, lastSinking: 520 },
  instant: NO_PAUSES,
};

/** A turn this short would be half gone before a relaxed pace had shown the shots before it. */
const SHORT_TURN_SECONDS = 15;

export function pausesFor(pace: keyof typeof PAUSES, clockSeconds: number | null): Pauses {
  const isHurried = clockSeconds !== null && clockSeconds <= SHORT_TURN_SECONDS;
  return PAUSES[pace === 'relaxed' && isHurried ? 'quick' : pace];
}
