/** Why a class's accounts were not made. */
export const CLASS = {
  'invalid-input.no-names': 'The list has no names.',
  'invalid-input.open-quote':
    'A quotation mark on line {line} is never closed. Close it, or take it out.',
  'names-refused': 'No account was made: “{name}”, on line {line}, is taken or cannot be used.',
  'nothing-to-do.slips':
    'These accounts were made over a day ago, so their passwords cannot be shown again.',
  'too-many-names': 'A list can have {most, number} names. Split it into parts.',
} as const;
