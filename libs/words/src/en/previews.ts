import { area } from '../area';

/** What a chat app shows of a link. The server writes it, for readers of whom it knows nothing. */
export const previewText = area(
  {
    game: 'Battleship',
    motto: 'Hide your fleet. Find theirs.',
    offer: 'Play the AI, a friend or a whole room, in the browser.',

    wins: '{name} wins',
    beats: '{name} beats {rival}',
    winsParty: '{name} wins a party of {count}',
    against: '{name} against {rival}',
    partyOf: 'A party of {count}',
    calledOff: 'This match was called off',
    gathering: 'A match is gathering',
    'standing.lobby': '{rules} · Waiting for captains',
    'standing.placement': '{rules} · Placing ships',
    'standing.battle': '{rules} · In battle',
    'standing.won': '{rules} · {shots, plural, one {# shot} other {# shots}} fired',
    'standing.resigned': '{rules} · By resignation',
    'standing.forfeit': '{rules} · By forfeit',
    'standing.branch': '{rules} · Played on from another match, and counts nowhere',
    'standing.rewound': '{rules} · Rewound, and counts nowhere',
    'standing.void': '{rules} · Voided, and counts nowhere',
    'standing.aborted': '{rules} · Aborted',
    'standing.unwon': '{rules} · No winner',
    shots: 'Shots',
    hits: 'Hits',
    afloat: 'Afloat',
    hitsOf:
      '{hits, plural, one {# hit} other {# hits}} in {shots, plural, one {# shot} other {# shots}}',

    challenges: '{name} challenges you',
    challengesAtGame: '{name} challenges you to Battleship',
    joinParty: 'Join the party',
    joinPartyAtGame: 'Join a Battleship party, in room {code}',
    roomCode: 'Room code',
    aboard:
      '{count, plural, =0 {Be the first aboard} one {# captain aboard} other {# captains aboard}}',
    terms: '{rules}. {terms}',

    joinTournament: 'Join {tournament}, a Battleship tournament',
    namedTournament: '{tournament}, a Battleship tournament',
    winsTournament:
      '{others, plural, =0 {{name} wins {tournament}} other {{name} shares the win in {tournament}}}',
    aTournament: 'A tournament',
    tournamentTerms: '{format} · {rules}',
    entrants: '{count, plural, =0 {No players yet} one {# player} other {# players}}',
    'tournament.lobby': 'Not started yet',
    'tournament.running': 'Under way',
    'tournament.finished': 'Finished',
    'tournament.cancelled': 'Cancelled',
    joinWithCode: 'Join with this code',
    sharers: '{others, plural, =0 {{name}} one {{name} and # other} other {{name} and others}}',

    somebody: 'A friend',
    numbered: 'Player {number}',
  },
  'en-GB',
);
