import { area } from '../area';

/** The page of the ways to start a match. */
export const playText = area({
  play: 'Play',
  learn: 'Lessons and drills',
  withFriends: 'With friends',
  passAndPlay: 'Pass and play',
  aboutPassAndPlay: 'Two of you take turns on this device.',
  playFriend: 'Play a friend',
  aboutPlayFriend: 'Choose the rules, and send a link.',
  slowMatch: 'Slow match',
  aboutSlowMatch: 'A move a day, from any time zone.',
  party: 'Party',
  aboutParty: 'Up to six phones round this screen.',
  tournament: 'Tournament',
  aboutTournament: 'Host one for a class or a club.',
  joinByCode: 'Join by code',
  aboutJoinByCode: 'Join a friend’s duel, a party or a tournament.',
  againstAi: 'Against the AI',
  rules: '{preset} {size} × {size}',
  series: '{preset} {size} × {size}, best of {bestOf}',
  newGame: 'New game',
  onThisDevice: 'Matches on this device',
  terminal: 'Terminal edition',
});
