import { area } from '../area';

/** Whether a finished match checks out. */
export const sealText = area({
  broken: 'This match does not check out. {fault}',
  failed: 'The seals could not be checked. Reload to try again.',
  checking: 'Checking the seals…',
  aboutSeals:
    'Each fleet was sealed before the first shot. This browser has checked the seals, and every result.',
  intact: 'Seals checked: nobody’s ships moved.',
});
