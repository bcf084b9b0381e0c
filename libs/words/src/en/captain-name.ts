/** The tags beside a captain’s name. */
export const captainName = {
  ai: 'AI',
  bot: 'Bot',
  guest: 'Guest',
  provisionalRating: 'Provisional rating',
  rating: 'Rating',
} as const;
