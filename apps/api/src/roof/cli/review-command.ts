import { Command } from 'commander';

export function reviewCommand(): Command {
  return new Command('review')
    .description('check an exported match, and print its review')
    .argument('<file>', 'a match as the replay page exports it')
    .option('--json', 'print the review as JSON')
    .showSuggestionAfterError(false)
    .action(async (file: string, { json = false }: { json?: boolean }) => {
      const { reviewFile } = await import('../operations/review-file');
      console.log(await reviewFile(file, json));
    });
}
