/** Whether a finished match checks out. */
export const seal = {
  // `fault` is a whole sentence.
  broken: 'This match does not check out. {fault}',
  failed: 'This browser could not check for fair play. Reload to try again.',
  checking: 'Checking for fair play…',
  howChecked:
    'Each fleet was locked in before the first shot. This browser has gone through the battle again, and every hit and miss was true.',
  intact: 'Fair play: no ship moved during the battle.',
} as const;
