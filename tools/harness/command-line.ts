import type { Command } from 'commander';

/** Runs a tool, and makes its failure one line. */
export function runTool(command: Command): void {
  command.parseAsync().catch((error: unknown) => {
    console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
    process.exit(1);
  });
}

export function count(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new Error(`${text} is not a whole number above zero.`);
}
