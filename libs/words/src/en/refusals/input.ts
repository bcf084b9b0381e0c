/** What is wrong with a request, a message or a file. */
export const INPUT = {
  'invalid-file.cut':
    'The file is cut short or damaged: it is not whole JSON, and holds {moves} moves.',
  'invalid-file.empty': 'The file is empty.',
  'invalid-file.event':
    'Event {event}, after move {move}, cannot be read. The file is damaged, or from a later Battleship.',
  'invalid-file.foreign': 'This is not an exported Battleship match.',
  'invalid-file.newer':
    'The file is of version {version}, and this Battleship reads up to {newest}. Upgrade to open it.',
  'invalid-file.not-json': 'The file is not JSON, or is cut short.',
  'invalid-file.outline': 'The file is damaged: its captains or its moves cannot be read.',
  'invalid-file.too-large': 'The file is over {megabytes} MB.',
  'invalid-input': '{field} is missing, or is not valid.',
  'invalid-input.code': '{field} must be letters and digits.',
  'invalid-input.colour': 'A colour must be written like #2a9d8f.',
  'invalid-input.control': '{field} must not contain control characters.',
  'invalid-input.date': '{field} must be a real day, written like 2027-01-31.',
  'invalid-input.empty': '{field} must not be empty.',
  'invalid-input.flag': 'A flag needs two different colours.',
  'invalid-input.id': '{field} is not valid. Check the link.',
  'invalid-input.ill-formed': '{field} must be well-formed text.',
  'invalid-input.length': '{field} must have {min} to {max} characters.',
  'invalid-input.moment':
    '{field} must be milliseconds since 1970, or a time such as 2027-01-31T12:00:00Z.',
  'invalid-input.month': '{field} must be written like 2027-01.',
  'invalid-input.past': 'That time has passed. Choose a later one.',
  'invalid-input.push-key': 'The subscription’s key is not a point of the curve P-256.',
  'invalid-input.range': '{field} must be a whole number from {min} to {max}.',
  'invalid-input.too-long': '{field} must have at most {max, number} characters.',
} as const;

/** What a person calls a field of a request, to begin a sentence. No other field is ever named to them. */
export const INPUT_TERMS = {
  field: `{key, select,
    name {The name} password {The password} newPassword {The new password}
    recoveryCode {The recovery code} membersCode {The members’ code} code {The code} token {The link}
    note {The note} text {The note} reason {The reason} q {The search} page {The page number}
    from {The first day} to {The last day} until {The end} at {The time} move {The move}
    preset {The choice of rules} size {The grid size} fleet {The fleet} length {A ship’s length}
    daysPerTurn {The days for a turn} date {The date} today {Today’s date} month {The month}
    clockSeconds {The time for a turn} seconds {The time for a turn} layout {The layout}
    ai {The AI’s level} level {The AI’s level} board {The leaderboard}
    accent {The colour} contact {The contact} houseRules {The text of the house rules}
    privacyNote {The privacy note} announcement {The announcement} endsAt {The end}
    other {Something in the request}}`,
} as const;
