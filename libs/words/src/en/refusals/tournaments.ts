/** Why the server refuses something about a tournament, where its rules would not. */
export const TOURNAMENTS = {
  'name-taken.in-tournament':
    'Somebody in this tournament has that name, or one like it. Choose another.',
  'no-such-code.tournament': 'No match or tournament has that code. Check it and try again.',
  'no-such-tournament': 'There is no such tournament.',
  'too-many-requests.tournaments':
    'You have set up too many tournaments in the last day. Try again tomorrow.',
  'too-many-tournaments': 'You host {most} unfinished tournaments. End or cancel one first.',
  'too-many-tournaments.entered': 'You are in {most} unfinished tournaments. Leave one first.',
  'tournament-damaged':
    'The record of this tournament is damaged, so it cannot be opened. Tell whoever runs the server.',
} as const;
