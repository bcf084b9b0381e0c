/** Why the rules of the game refuse something. */
export const RULES = {
  'already-fired': `{mark, select,
    miss {{square} was already fired at: it was a miss.}
    other {{square} was already fired at: it was a hit.}}`,
  'already-out': 'You are already out of this battle.',
  'already-out.no-say': 'You are out of this battle, so that is for those who still play.',
  'already-ready': 'You are ready, so your fleet is fixed.',
  'battle-begun': 'The battle has begun, so it can only be paused.',
  'cannot-be-rated.ai':
    'A match against the AI cannot be rated, unless a bot’s own account plays it.',
  'cannot-be-rated.ai-rules': 'A bot is rated against the AI only under Classic rules.',
  'cannot-be-rated.clock': 'A rated duel needs a clock, or days for each turn.',
  'cannot-be-rated.custom': 'A rated duel keeps its preset’s rules, apart from the clock.',
  'cannot-be-rated.party': 'Only a duel can be rated.',
  'cannot-be-slow.ai': 'A slow match is between two people. The AI waits for you anyway.',
  'cannot-be-slow.clock': 'A match has a clock or days for each turn, but not both.',
  'cannot-be-slow.party': 'Only a duel can be a slow match.',
  'fleet-not-placed': 'Place your fleet first.',
  'fleet-not-shown':
    'This hunt was closed with its fleet still hidden, so it cannot be checked, reviewed or saved.',
  'free-water': '{square} is beside a wreck, so no ship is there.',
  'hunt-not-over':
    'This is the daily hunt of {date}. You can see it once your own hunt of that day has ended, or when that day is over everywhere.',
  'invalid-branch.captains': 'Only a battle of two captains can be played on from.',
  'invalid-branch.hunt': 'A daily hunt cannot be played on from, since it has one try.',
  'invalid-branch.over': 'The battle was over by then. Go back a move or more.',
  'invalid-branch.seat': 'Nobody sat in that seat.',
  'invalid-direction': 'The {ship} must lie across or down.',
  'invalid-hunt': 'A hunt needs a real date, as YYYY-MM-DD.',
  'invalid-pairing.first': 'The first shot is for one of those who are paired.',
  'invalid-pairing.party': 'A party is opened by its shared screen.',
  'invalid-pairing.players': 'This match needs {seats} different players.',
  'invalid-rewind':
    'Rewind to an earlier version at which a move was complete, from the first turn on.',
  'invalid-rewind.hunt': 'A daily hunt cannot be rewound, since it has one try.',
  'invalid-rules.clockSeconds':
    'The seconds on the clock must be a whole number from {min} to {max}.',
  'invalid-rules.daysPerTurn': 'The days for a turn must be a whole number from {min} to {max}.',
  'invalid-rules.shipLength': 'A ship’s length must be a whole number from {min} to {max}.',
  'invalid-rules.ships': 'The number of ships must be a whole number from {min} to {max}.',
  'invalid-rules.size': 'The size must be a whole number from {min} to {max}.',
  'invalid-target': 'Fire at a rival who is still afloat.',
  'letter-ambiguous':
    '{typed} could be {one} or {other}. Type {forOne} for {one}, or {forOther} for {other}.',
  'letter-missing': 'The letter is missing. Type both, such as {example}.',
  'letter-out-of-range': `{axis, select,
    rows {Rows run from {first} to {last}.}
    other {Columns run from {first} to {last}.}}`,
  'match-full': 'All {seats} seats in this match are taken.',
  'match-full.ais': 'This match has {seats} seats, and one is for a person.',
  'match-full.last-seat': 'The last seat is for a person.',
  'moved-on': 'The match had moved on, so that was not done. Look, and try again.',
  'next-round': 'The party has gone on to its next round. Try again there.',
  'no-orders': 'Orders can only be left in a slow match.',
  'no-orders.salvo': 'Orders cannot be left in a salvo match.',
  'no-such-level': 'The AI levels are {levels}.',
  'no-such-request': 'That request no longer stands.',
  'no-such-side': 'A party has two or three sides.',
  'no-such-ship': 'This fleet has no such ship.',
  'not-a-bot-seat': 'An API token plays only in seats that were taken with one.',
  'not-a-captain': 'You are not a captain in this match.',
  'not-a-party': 'That can only be done in a party.',
  'not-a-person': 'Nobody who could be removed sits in that seat.',
  'not-allowed.host': 'Only a player can host.',
  'not-allowed.join': 'Only a player can join.',
  'not-allowed.screen': 'The shared screen cannot ask itself for a seat. Use a phone.',
  'not-allowed.server': 'Only the server can do that.',
  'not-an-ai': 'No AI sits in that seat.',
  'not-finished.branch': 'Only a finished match can be played on from.',
  'not-the-screen': 'Only the shared screen can do that.',
  'not-your-turn': 'It is not your turn.',
  'no-rematch': 'A tournament’s match has no rematch.',
  'no-rematch.hunt': 'A daily hunt has no rematch. There is a new fleet tomorrow.',
  'nothing-due': 'Nothing is due in this match.',
  'nothing-due.room': 'This room is not standing empty.',
  'nothing-to-do.no-result': 'This match has no result that counts.',
  'nothing-to-do.not-void': 'This match is not void.',
  'nothing-to-do.over': 'This match is over already.',
  'number-missing': 'The number is missing. Type both, such as {example}.',
  'number-out-of-range': `{axis, select,
    rows {Rows run from {first} to {last}.}
    other {Columns run from {first} to {last}.}}`,
  'one-side': 'Everybody is on one side. Move somebody to another, or add an AI.',
  'outside-sector': 'Rows and columns are counted from 0 to {last}.',
  paused: 'The battle is paused.',
  removed: 'You were removed from this round. Wait for the next.',
  'repeated-square': '{square} is in this salvo twice.',
  'repeated-square.orders': '{square} is in these orders twice.',
  'room-closed': `{closure, select,
    lapsed {This room stood empty, and was closed.}
    other {This room has been closed.}} To play on, join the one on the shared screen.`,
  'room-gone':
    'This party has gone on to another round or been closed, so nobody could play this one again.',
  'room-locked': 'The room is locked. Ask for it to be opened on the shared screen.',
  'seat-changed': 'That seat has changed hands, so nobody was removed.',
  'seat-changed.gone': 'That captain is no longer in the room.',
  'seat-changed.side': 'That seat has changed hands, so nobody changed side.',
  'ship-overhangs': 'The {ship} would hang over the edge.',
  'ships-overlap': 'The {ship} would overlap the {otherShip}.',
  'ships-overlap.sister': 'The {ship} would overlap another {ship}.',
  'ships-touch': 'The {ship} would touch the {otherShip}. Leave water between ships.',
  'ships-touch.sister': 'The {ship} would touch another {ship}. Leave water between ships.',
  'square-malformed': 'A square is one letter and one number, such as {example}.',
  'square-missing': 'Type a square, such as {example}.',
  'stale-turn': 'That shot was aimed in another turn. Aim again.',
  'too-crowded': `{contact, select,
    forbidden {Too crowded: this fleet cannot fit on {size} × {size} without touching. Use fewer or shorter ships, let ships touch, or a larger grid.}
    other {Too crowded: this fleet cannot fit on {size} × {size}. Use fewer or shorter ships or a larger grid.}}`,
  'too-crowded.ship':
    'A ship of {length} squares is too long for {size} × {size}. Use shorter ships or a larger grid.',
  'too-few-captains.duel': 'A duel starts by itself when its second seat is filled.',
  'too-few-captains.party': 'Somebody must join first.',
  'too-few-captains.rematch': 'There is nobody to play again. Start a new match.',
  'too-few-captains.sides':
    'Three sides need three captains. Add an AI, or wait for somebody to join.',
  'too-many-changes': 'This match has been changed too often. Play it out, or leave.',
  'too-many-changes.orders':
    'Your orders have been changed {count, number} times, and can now only be cleared.',
  'too-many-changes.placements':
    'This fleet has been rearranged {count, number} times, and stays as it last was.',
  'too-many-changes.requests':
    'A seat has been asked for too often in this round. Try again in the next.',
  'too-many-orders': 'Orders hold up to {most} squares.',
  'too-many-waiting': '{count} people are waiting already. Try again later.',
  'unknown-command': 'There is no such command.',
  'wrong-fleet': 'Place each ship once: the fleet has {wanted}, and this layout has {given}.',
  'wrong-phase': `{command, select,
    fire {You cannot fire now.}
    orders {You cannot leave orders now.}
    join {You cannot join now.}
    addAi {You cannot add an AI now.}
    removeAi {You cannot remove an AI now.}
    start {You cannot start the match now.}
    setClock {You cannot set the clock now.}
    setSide {You cannot change sides now.}
    dealSides {You cannot change sides now.}
    setWeapons {You cannot switch weapons on or off now.}
    removeCaptain {You cannot remove a captain now.}
    backToLobby {You cannot go back to the lobby now.}
    pause {You cannot pause now.}
    rematch {You cannot start a rematch now.}
    resign {You cannot resign now.}
    place {You cannot place ships now.}
    other {You cannot get ready now.}} {phase, select,
    lobby {The match is still waiting for its captains.}
    placement {Fleets are being placed.}
    battle {The battle is under way.}
    other {The match is over.}}`,
  'wrong-phase.seating': 'They can be seated once the next round has been opened.',
  'wrong-shot-count':
    '{wanted, plural, one {This turn needs one square, not {given}.} other {This turn needs # squares, not {given}.}}',
} as const;
