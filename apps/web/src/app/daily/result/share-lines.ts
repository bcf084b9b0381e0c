import { huntScreenText as t } from '@battleship/words';
import { sharedLink } from '../../share/shared-link';
import { shortDateName } from '../date-names';

/** All that Share may tell. None of it depends on where a ship lies, and what is not known yet is left out. */
interface Shared {
  readonly date: string;
  readonly shots: number;
  readonly admiralShots: number | undefined;
  readonly accuracy: string | undefined;
  readonly streak: number | undefined;
  readonly isOnTime: boolean;
  readonly origin: string;
}

export function shareLines(shared: Shared): string {
  const { date, shots, admiralShots: admiral, accuracy, streak, isOnTime, origin } = shared;
  return [
    t('line.title', { date: shortDateName(date) }),
    admiral ? t('line.shotsAndAdmiral', { shots, admiral }) : t('line.shots', { shots }),
    accuracy && t('line.accuracy', { accuracy }),
    isOnTime ? streak && t('line.streak', { days: streak }) : t('line.archive'),
    sharedLink(`${origin}/daily`),
  ]
    .filter(Boolean)
    .join('\n');
}
