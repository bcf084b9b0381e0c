/** What is wrong with a request, a message or a file. */
export const INPUT = {
  'invalid-file.cut':
    'The file is cut short or damaged: it is not whole JSON, and holds {moves} moves.',
  'invalid-file.empty': 'The file is empty.',
  'invalid-file.event': 'Event {event}, after move {move}: {fault}',
  'invalid-file.field': '{fault}',
  'invalid-file.foreign': 'This is not an exported Battleship match.',
  'invalid-file.newer':
    'The file is of version {version}, and this Battleship reads up to {newest}. Upgrade to open it.',
  'invalid-file.not-json': 'The file is not JSON, or is cut short.',
  'invalid-file.too-large': 'The file is over {megabytes} MB.',
  'invalid-input': 'The {field} is not valid: {detail}.',
  'invalid-input.code': 'The {field} must be letters and digits.',
  'invalid-input.control': 'The {field} must not contain control characters.',
  'invalid-input.empty': 'The {field} must not be empty.',
  'invalid-input.flag': 'A flag needs two different colours.',
  'invalid-input.id': 'The {field} is not an id.',
  'invalid-input.ill-formed': 'The {field} must be well-formed text.',
  'invalid-input.length': 'The {field} must have {min} to {max} characters.',
  'invalid-input.moment':
    'The {field} must be milliseconds since 1970, or a time such as 2027-01-31T12:00:00Z.',
  'invalid-input.range': 'The {field} must be a whole number from {min} to {max}.',
  'invalid-input.too-long': 'The {field} must have at most {max, number} characters.',
} as const;
