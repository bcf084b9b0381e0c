import { area } from '../area';

/** Inviting a friend, and taking up an invitation. */
export const inviteText = area({
  'heading.lobby': 'You are invited',
  'heading.placement': 'This match has begun',
  'heading.battle': 'This match has begun',
  'heading.finished': 'This match is over',
  joinMatch: 'Join a match',
  challenge: '<host></host> challenges you to a duel.',
  askForNewLink: 'To play, ask your friend for a new link.',
  seatTaken: 'Somebody else has taken the seat.',
  pairing: '<first></first> against <second></second>',
  seeResult: 'See the result',
  watchInstead: 'Watch instead',
  pastDailyLimit: 'You two have had today’s rated duels, so this one is unrated.',
  optionalName: 'Your name, if you like',
  playAsGuest: 'Play as a guest',
  acceptAndPlay: 'Accept and play',
  ratedWithAccount: 'The duel is rated only if you play with an account.',
  signInFirst: 'Sign in first',
  openingInvitation: 'Opening the invitation…',
  roomCode: 'Room code',
  findMatch: 'Find the match',

  inviteFriend: 'Invite a friend',
  howToInvite:
    'Send the link, or show the QR code. The first to accept takes the seat, and needs no account.',
  invitationLink: 'Invitation link',
  typeCodeAt: 'Or they can type this code at <bdi>{place}</bdi><big>{code}</big>',
  share: 'Share',
  notifyMe: 'Notify me',
  waitingForFriend:
    'Waiting for your friend. You can leave this page: the match keeps its place on Home.',
  waitingForDays:
    'Once the link is sent you can leave: your inbox will say when your friend has joined.',
  playBattleshipWithMe: 'Play Battleship with me',

  qrCode: 'QR code of the link',

  theFleet: 'The fleet',
  series: '{rules}, best of {bestOf}',
  'turn.alternate': 'One shot a turn.',
  'turn.hit-again': 'A hit fires again.',
  'turn.salvo': 'One shot a turn for each of your ships afloat.',
  'contact.allowed': 'Ships may touch.',
  'contact.forbidden': 'Ships may not touch.',
  'sinking.outline': 'A sinking shows the wreck.',
  'sinking.name': 'A sinking tells only the ship’s name.',
  noClock: 'No clock: take days if you like.',
  days: '{days, plural, one {# day} other {# days}} for each move: missing that loses.',
  clock: '{seconds, plural, one {# second} other {# seconds}} a turn.',
});
