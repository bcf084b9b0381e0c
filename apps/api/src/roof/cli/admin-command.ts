import type { Role } from '@battleship/contracts';
import type { Command } from 'commander';
import {
  backupsOption,
  commandWith,
  databaseUrlOption,
  dataOption,
  dataLocationIn,
  type DataFlags,
} from './flags';

function roleCommand(verb: string, description: string, role: Role): Command {
  return commandWith(verb, description, [dataOption(), databaseUrlOption(), backupsOption()])
    .argument('<name>', 'the name of an account')
    .action(async (name: string, flags: DataFlags) => {
      const { appoint } = await import('../operations/appoint');
      console.log(await appoint(dataLocationIn(flags), name, role));
    });
}

function clearTwoStepCommand(): Command {
  const description = 'turn off two-step sign-in for an account that has lost its codes';
  return commandWith('clear-two-step', description, [
    dataOption(),
    databaseUrlOption(),
    backupsOption(),
  ])
    .argument('<name>', 'the name of an account')
    .action(async (name: string, flags: DataFlags) => {
      const { clearTwoStep } = await import('../operations/clear-two-step');
      console.log(await clearTwoStep(dataLocationIn(flags), name));
    });
}

export function adminCommand(): Command {
  return commandWith(
    'admin',
    'appoint admins, or clear two-step sign-in; works beside a running server',
    [],
  )
    .addCommand(roleCommand('grant', 'make an account an admin', 'admin'))
    .addCommand(roleCommand('revoke', 'make an admin or a moderator a player again', 'player'))
    .addCommand(clearTwoStepCommand());
}
