import { AUDIT, AUDIT_TERMS } from './refusals/audit';
import { CHALLENGES } from './refusals/challenges';
import { CLASS } from './refusals/class';
import { INPUT, INPUT_TERMS } from './refusals/input';
import { PUZZLES } from './refusals/puzzles';
import { RULES } from './refusals/rules';
import { SERVER } from './refusals/server';
import { TOURNAMENT_RULES } from './refusals/tournament-rules';
import { TOURNAMENTS } from './refusals/tournaments';
import { TWO_STEP } from './refusals/two-step';
import { WEAPON_RULES } from './refusals/weapons';

/** A key is a refusal's code, and after a dot the variant, where one code has several messages. */
const REFUSALS = {
  ...RULES,
  ...WEAPON_RULES,
  ...AUDIT,
  ...INPUT,
  ...SERVER,
  ...TWO_STEP,
  ...CHALLENGES,
  ...CLASS,
  ...TOURNAMENT_RULES,
  ...TOURNAMENTS,
  ...PUZZLES,
};

/** The refusals, and the phrases that some of them take as parameters. */
export const refusal = { ...REFUSALS, ...AUDIT_TERMS, ...INPUT_TERMS };

export type RefusalKey = keyof typeof REFUSALS;
