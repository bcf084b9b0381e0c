import { area } from '../area';

/** The frame that lessons and drills share. */
export const coachText = area({
  back: 'Back to Learn',
  theirWaters: 'Enemy waters',
  yourWaters: 'Your waters',
  theirShips: 'Their ships',
  yourShips: 'Your ships',
});
