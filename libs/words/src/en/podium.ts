/** How a party's round ended. */
export const podium = {
  replay: 'Replay and review',
  countsNowhere: 'This round counts nowhere.',
  ownPlace:
    '{place, selectordinal, one {You came #st of {captains, number}.} two {You came #nd of {captains, number}.} few {You came #rd of {captains, number}.} other {You came #th of {captains, number}.}}',
  'ownSide.won': 'You won with {side}.',
  'ownSide.resigned': '{side} won after you resigned.',
  'ownSide.placed':
    '{place, selectordinal, one {You came #st with {side}.} two {You came #nd with {side}.} few {You came #rd with {side}.} other {You came #th with {side}.}}',
  ownAwards:
    '{count, plural, =0 {No award for you this round.} one {Your award: {awards}.} other {Your awards: {awards}.}}',

  awards: 'Awards',
  'award.aim': 'Best aim',
  'award.luck': 'Luckiest',
  'award.hiding': 'Best hidden',
  'award.sinking': 'Ship sinker',
  'grounds.aim': '{accuracy} accuracy',
  'grounds.luck': '{figure, number, tenths} hits more than expected',
  'grounds.hiding': 'A fleet that takes {figure, number} shots to find',
  'grounds.sinking': '{figure, number} ships sunk',
  'none.unearned': 'Nobody stood out.',
  'none.waiting': 'Judging the round…',
  'none.failed': 'The round could not be judged.',
} as const;
