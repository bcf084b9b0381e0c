import { Option, type Command } from 'commander';
import { commandWith, dataOption } from './flags';

export function verifyCommand(): Command {
  const options = [dataOption(), new Option('--repair', 'rebuild the read models that disagree')];
  return commandWith('verify', 'replay every log, and compare the read models', options).action(
    async ({ data, repair = false }: { data: string; repair?: boolean }) => {
      const { runVerify } = await import('../operations/run-verify');
      await runVerify(data, repair);
    },
  );
}
