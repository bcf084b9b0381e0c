import {
  FLAG_PATTERNS,
  type Flag,
  type FlagColour,
  type FlagPattern,
} from '@battleship/contracts/plain';
import { circle, type Drawing } from './drawing';

/** A flag has the same colours in every theme. */
export const FLAG_PAINT: Readonly<Record<FlagColour, string>> = {
  red: '#d4352b',
  orange: '#f08a24',
  yellow: '#ffd640',
  green: '#1d8a55',
  sky: '#6cc3f0',
  blue: '#1f4fb5',
  violet: '#7a42b8',
  black: '#15191f',
  white: '#f7f7f2',
};

const CLOTH = 'M0 10h60v40H0z';
/** Shows against the lightest page and the darkest. */
const HEM = '#8496aa';

const wave = (y: number): string =>
  `M0 ${y}q7.5-7 15 0t15 0 15 0 15 0v6q-7.5 7-15 0t-15 0-15 0-15 0z`;

const CHARGES: Readonly<Record<FlagPattern, string>> = {
  cross: 'M25 10h10v15h25v10H35v15H25V35H0V25h25z',
  saltire: 'M0 10h8l22 14.7L52 10h8v5.3L38 30l22 14.7V50h-8L30 35.3 8 50H0v-5.3L22 30 0 15.3z',
  band: 'M0 23h60v14H0z',
  stripes: 'M12 10h12v40H12zM36 10h12v40H36z',
  diagonal: 'M60 10v40H0z',
  chequer: 'M0 10h20v20H0zM40 10h20v20H40zM20 30h20v20H20z',
  chevron: 'M0 10l34 20L0 50z',
  diamond: 'M30 13l24 17-24 17L6 30z',
  disc: circle(30, 30, 12),
  star: 'M30 15l4 11.5 12.2.2-9.7 7.4L40 45.8l-10-7-10 7 3.5-11.7-9.7-7.4 12.2-.2z',
  waves: wave(20) + wave(34),
  anchor: `${circle(30, 18, 4)}M28 20h4v4h6v4h-6v13q6-1 8-5l-3-1 8-4v9l-2-2q-4 8-13 9-9-1-13-9l-2 2v-9l8 4-3 1q2 4 8 5V28h-6v-4h6z`,
};

const DEEP = ['red', 'green', 'blue', 'violet', 'black'] as const;
const BRIGHT = ['white', 'yellow', 'sky'] as const;

/** What a player flies until they choose: always the same for one id, and deep against bright. */
export function flagFromId(id: string): Flag {
  let hash = 0;
  for (const letter of id) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  const pick = <T>(choices: readonly [T, ...T[]]): T => {
    const choice = choices[hash % choices.length] ?? choices[0];
    hash = Math.floor(hash / choices.length);
    return choice;
  };
  const [pattern, deep, bright] = [pick(FLAG_PATTERNS), pick(DEEP), pick(BRIGHT)];
  return pick([true, true, false])
    ? { pattern, field: deep, charge: bright }
    : { pattern, field: bright, charge: deep };
}

export function flagOf({ id, flag }: { id: string; flag?: Flag | undefined }): Flag {
  return flag ?? flagFromId(id);
}

export function drawFlag({ pattern, field, charge }: Flag): Drawing {
  return [
    { d: CLOTH, fill: FLAG_PAINT[field] },
    { d: CHARGES[pattern], fill: FLAG_PAINT[charge] },
    { d: CLOTH, stroke: HEM, width: 1.5 },
  ];
}

/** For a player who has gone, or whose name has yet to arrive. */
export const BLANK_FLAG: Drawing = [{ d: CLOTH, fill: '#8496aa33', stroke: HEM, width: 1.5 }];
