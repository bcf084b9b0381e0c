/** A captain's screen in a battle, and its log. What the shots did is in `narration`. */
export const battle = {
  enemyWaters: 'Enemy waters',
  'show.own': 'Show your fleet',
  'show.enemy': 'Show enemy waters',
  fire: 'Fire',
  fireAt: 'Fire at {square}',
  fireSalvo: 'Fire {aimed, number} of {shots, number}',
  unsent: 'Waiting…',
  firing: 'Firing…',
  salvoFull:
    'All {shots, number} shots are aimed. Fire, or choose a marked square to free its shot.',
  marksLost:
    'Your salvo is shorter now, so {squares} {count, plural, one {is} other {are}} no longer marked.',
  'turn.own': 'Your turn',
  'turn.ai':
    '{level, select, recruit {Recruit’s turn} officer {Officer’s turn} captain {Captain’s turn} other {Admiral’s turn}}',
  'turn.person': 'Their turn',
  landing: 'Salvo landing',
  lastSunk: 'Last ship sunk',
  'opening.rival': 'They fire first. You can take aim meanwhile.',
  'opening.own':
    '{shots, plural, one {Choose a square in enemy waters, then fire.} other {Mark # squares in enemy waters, then fire.}}',
  'log.title': 'Battle log',
  'log.label': 'Exchanges, newest first',
  'log.empty': 'Nothing yet. Each exchange of shots is written here.',
  'log.close': 'Close',
} as const;
