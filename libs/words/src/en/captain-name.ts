import { area } from '../area';

/** The tags beside a captain’s name. */
export const captainNameText = area({
  ai: 'AI',
  bot: 'Bot',
  guest: 'Guest',
  provisionalRating: 'Provisional rating',
  rating: 'Rating',
});
