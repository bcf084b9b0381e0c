import type { Command } from 'commander';

/** Runs a tool, and makes its failure one line. */
export function runTool(command: Command): void {
  // Leaving by `exit` lets the servers and folders that it made be cleared away.
  process.on('SIGINT', () => process.exit(130)).on('SIGTERM', () => process.exit(143));
  command.parseAsync().then(
    () => process.exit(0),
    (error: unknown) => {
      console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
      process.exit(1);
    },
  );
}

export function count(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new Error(`${text} is not a whole number above zero.`);
}
