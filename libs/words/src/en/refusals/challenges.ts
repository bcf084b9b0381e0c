/** Why a challenge cannot be sent, accepted or taken back. */
export const CHALLENGES = {
  'account-needed.rated': 'A rated duel needs an account. Sign up first.',
  'already-accepted': 'That challenge has been accepted already. Its match is listed on Home.',
  'cannot-be-rated.bot':
    'That challenge is rated, and a bot is rated only against another owner’s bot.',
  'challenge-closed.accepted': 'Somebody else has accepted that challenge.',
  'challenge-closed.declined': 'That challenge has been declined.',
  'challenge-closed.lapsed': 'That challenge has lapsed.',
  'challenge-closed.withdrawn': 'That challenge is no longer open.',
  'invalid-challenge.blocked': 'You have blocked them. Unblock them first.',
  'invalid-challenge.guest': 'A guest cannot be challenged. Send them an invitation instead.',
  'invalid-challenge.own': 'You cannot accept your own challenge.',
  'invalid-challenge.party': 'A challenge is to a duel. For a party, share its room code.',
  'invalid-challenge.self': 'You cannot challenge yourself.',
  'no-such-challenge': 'There is no such challenge.',
  'not-allowed.challenge': 'Only whoever posted an open challenge can withdraw it.',
  'rival-busy.duel': 'They are in a duel with a clock just now. Try again when it is over.',
  'rival-busy.matches': 'They have too many unfinished matches to begin another.',
  'takes-no-challenges': 'They are not taking challenges from you.',
  'too-many-challenges': 'You have {most} challenges waiting for an answer. Withdraw one first.',
  'too-many-challenges.open': 'You have {most} open challenges. Withdraw one first.',
  'too-many-challenges.to-one':
    'They have {most} of your challenges to answer. Wait, or withdraw one first.',
  'too-many-requests.challenges':
    'You have sent too many challenges in the last hour. Try again later.',
} as const;
