import { InvalidArgumentError, Option, type Command } from 'commander';
import type { PlayFlags } from '../terminal/run-terminal';
import { commandWith, dataOption } from './flags';

/** As people type or paste it: with no scheme, or as the address of any of its pages. */
function serverAddress(text: string): string {
  const address = text.includes('://') ? text.trim() : `http://${text.trim()}`;
  const url = URL.canParse(address) ? new URL(address) : null;
  if (url && /^https?:$/.test(url.protocol)) return url.origin;
  throw new InvalidArgumentError('It must be an address such as https://example.org.');
}

export function playCommand(): Command {
  const options = [
    new Option('--server <url>', 'play on a server, against its AI or a person').argParser(
      serverAddress,
    ),
    new Option('--resume', 'go on with the offline match that was last left').conflicts('server'),
    new Option('--ascii', 'draw with plain characters only'),
    new Option('--dev', 'allow /WIN, /LOSE, /PHIT and /EHIT in offline play'),
    dataOption('where offline matches and sign-ins are kept'),
  ];
  return commandWith('play', 'play in this terminal', options).action(async (flags: PlayFlags) => {
    const { runTerminal } = await import('../terminal/run-terminal');
    await runTerminal(flags);
  });
}
