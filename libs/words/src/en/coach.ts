/** The frame that lessons and drills share. */
export const coach = {
  back: 'Back to Learn',
  theirWaters: 'Enemy waters',
  yourWaters: 'Your waters',
  theirShips: 'Their ships',
  yourShips: 'Your ships',
} as const;
