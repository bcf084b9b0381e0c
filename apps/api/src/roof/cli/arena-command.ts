import { FAMILY_NAMES, OPENER_NAMES, PLAYER_NAMES } from '@battleship/ai';
import { AI_LEVELS, PRESET_NAMES } from '@battleship/engine';
import { type Command, Option } from 'commander';
import type { ArenaFlags } from '../arena/run-arena';
import { commandWith, oneOf, wholeNumber } from './flags';

const MAX_GAMES = 200_000;
const MAX_MATCH = 100;
const NOT_IN_A_SERIES = ['against', 'unarmedRival', 'family', 'layouts', 'uniformPrior'];

export function arenaCommand(): Command {
  const options = [
    new Option('--level <level>', AI_LEVELS.join(', '))
      .argParser(oneOf(AI_LEVELS))
      .makeOptionMandatory(),
    new Option('--against <level>', 'play duels against this level, weapons and all')
      .argParser(oneOf(AI_LEVELS))
      .conflicts(['family', 'layouts', 'uniformPrior']),
    new Option('--unarmed-rival', 'the level given by --against never uses a weapon'),
    new Option(
      '--player <player>',
      `measure the admiral’s memory of a player’s layouts: ${PLAYER_NAMES.join(', ')}`,
    )
      .argParser(oneOf(PLAYER_NAMES))
      .conflicts([...NOT_IN_A_SERIES, 'opener']),
    new Option(
      '--opener <opener>',
      `measure how it hides from a player’s usual opening: ${OPENER_NAMES.join(', ')}`,
    )
      .argParser(oneOf(OPENER_NAMES))
      .conflicts(NOT_IN_A_SERIES),
    new Option(
      '--match <number>',
      'which match against that player to measure (default: 10)',
    ).argParser(wholeNumber(1, MAX_MATCH)),
    new Option('--preset <preset>', PRESET_NAMES.join(', '))
      .argParser(oneOf(PRESET_NAMES))
      .default('tabletop'),
    new Option('--rules <json>', 'settings that differ from the preset’s, such as {"size":15}'),
    new Option(
      '--games <count>',
      'how many sectors to clear or duels to play (default: 1000, or all in the file)',
    ).argParser(wholeNumber(1, MAX_GAMES)),
    new Option('--family <family>', `how fleets are hidden: ${FAMILY_NAMES.join(', ')}`)
      .argParser(oneOf(FAMILY_NAMES))
      .default('uniform')
      .conflicts('layouts'),
    new Option('--layouts <file>', 'a JSON array of layouts, to be played once each'),
    new Option('--uniform-prior', 'make the admiral take all layouts as equally likely'),
    new Option('--seed <number>', 'the same seed gives the same games')
      .argParser(wholeNumber(0, 2 ** 32 - 1))
      .default(1),
    new Option('--json', 'print the figures as JSON'),
  ];
  return commandWith(
    'arena',
    'measure the shots that an AI needs to clear a sector, or its wins in duels',
    options,
  ).action(async (flags: ArenaFlags) => {
    const { runArena } = await import('../arena/run-arena');
    console.log(await runArena(flags));
  });
}
