/** Why a weapon cannot be used. */
export const WEAPON_RULES = {
  'bot-unarmed':
    'That duel has weapons. A bot that plays with them says so, by accepting with weapons=true.',
  'bot-unarmed.entrant':
    'A bot has entered, and expects no weapons. Remove it first, or keep these rules.',
  'direction-missing': `{weapon, select,
    torpedo {Say which way the torpedo runs: across or down.}
    other {Say which way the strafe runs: across or down.}}`,
  'invalid-rules.weapons':
    'Weapons cannot be combined with salvos. Take the weapons off, or choose another kind of turn.',
  'no-such-weapon': `{weapon, select,
    airstrike {No ship of yours carries an airstrike.}
    barrage {No ship of yours carries a barrage.}
    torpedo {No ship of yours carries a torpedo.}
    strafe {No ship of yours carries a strafe.}
    other {No ship of yours carries sonar.}}`,
  'not-an-edge': `{direction, select,
    across {A torpedo runs in from an end of its row. Aim at {first} or {last}.}
    other {A torpedo runs in from an end of its column. Aim at {first} or {last}.}}`,
  'nothing-in-reach': `{weapon, select,
    torpedo {Every square in line with {square} is known already. Aim elsewhere.}
    other {Every square in reach of {square} is known already. Aim elsewhere.}}`,
  'weapon-lost': `{weapon, select,
    airstrike {Your airstrikes went down with their ship.}
    barrage {Your barrage went down with its ship.}
    torpedo {Your torpedoes went down with their ship.}
    strafe {Your strafes went down with their ship.}
    other {Your sonar went down with its ship.}}`,
  'weapon-spent': `{weapon, select,
    airstrike {You have no airstrike left.}
    barrage {You have no barrage left.}
    torpedo {You have no torpedo left.}
    strafe {You have no strafe left.}
    other {You have no sonar left.}}`,
  'wrong-shot-count.weapon': 'A weapon is aimed at one square, not {given}.',
} as const;
