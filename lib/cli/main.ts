import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { isDeskError } from '../domain/errors';
import { tuneHeap } from './heap';
import { remark } from './output';

tuneHeap();

const program = new Command('edgebook')
  .description('A track-record monitor for trading desks. DATABASE_URL picks the database.')
  .version(manifest.version);

/** Loads a command's code only when it runs, so that none pays for another's libraries. */
function lazily<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Promise<void>>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load())(...args);
}

program
  .command('serve')
  .description('serve the app and the API')
  .option('--port <number>', 'port (default: PORT, or 3000)')
  .option('--host <host>', 'address to listen on', '127.0.0.1')
  .option('--demo', 'serve a separate, synthetic desk')
  .option('--dev', 'reload pages as their source changes (in a checkout)')
  .action(lazily(async () => (await import('./commands/serve')).serve));

const user = program.command('user').description('manage people');
user
  .command('add <email>')
  .description('add a person and print a one-time link to set their password')
  .requiredOption('--role <role>', 'head, trader or viewer')
  .option('--name <name>', 'the name that others see')
  .action(lazily(async () => (await import('./commands/people')).addUser));
user
  .command('link <email>')
  .description('print a one-time link to set a new password')
  .action(lazily(async () => (await import('./commands/people')).linkUser));

program
  .command('token')
  .description('manage API tokens')
  .command('create <email>')
  .description("print a new API token that acts with that person's role")
  .option('--name <name>', 'what the token is for', 'Command line')
  .addOption(new Option('--read-only', 'let it write nothing').conflicts('strategy'))
  .option(
    '--strategy <name>',
    "let it write only this strategy's trades; repeat for more",
    (name, names: string[] = []) => [...names, name],
  )
  .action(lazily(async () => (await import('./commands/people')).createUserToken));

program
  .command('rank')
  .description('print the whole leaderboard')
  .option('--stage <stage>', 'live, paper or backtest', 'live')
  .option('--prior <prior>', 'sceptical, flat or desk', 'sceptical')
  .option('--break-even <view>', 'own, or even to take it as 50% wherever it is not pinned', 'own')
  .option('--sort <figure>', 'pEdge, shrunk, raw, pProfitable, netPnl, name, breakEven or verdict', 'pEdge')
  .option('--from <date>', 'the first day to count')
  .option('--to <date>', 'the last day to count')
  .option('--archived <view>', 'exclude, include or only', 'exclude')
  .option('--unfold', "list each variant's backtest, in place of one row for its family")
  .option('--json', 'print JSON, as the API does')
  .action(lazily(async () => (await import('./commands/rank')).rank));

program
  .command('sizing')
  .description('print a suggested daily risk for each active strategy')
  .option('--json', 'print JSON, as the API does')
  .action(lazily(async () => (await import('./commands/sizing')).sizing));

program
  .command('digest')
  .description('print P&L since the last frozen review, what needs a decision, and suggested changes of size')
  .option('--days <number>', 'count the P&L of this many days instead, today being the last')
  .option('--send', 'email it now to those who have asked for a digest')
  .option('--json', 'print JSON')
  .action(lazily(async () => (await import('./commands/digest')).digest));

program
  .command('verify')
  .description('recount every tally from the ledger, and fail if any differs')
  .option('--repair', 'rebuild the tallies from the ledger if any differs')
  .option('--json', 'print JSON')
  .action(lazily(async () => (await import('./commands/verify')).verify));

program
  .command('backup <file>')
  .description('copy the whole desk to a file, even while it is in use')
  .action(lazily(async () => (await import('./commands/backup')).backupCommand));

program
  .command('restore <file>')
  .description('load a backup into an empty database of either engine')
  .action(lazily(async () => (await import('./commands/backup')).restoreCommand));

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

program
  .command('import <file>')
  .description("store a file's new trades, all or none")
  .option('--strategy <name>', "override the file's strategy names")
  .option(
    '--redirect <name=strategy>',
    "send one of the file's names, or a value of a split, to another strategy (repeatable)",
    collect,
  )
  .option('--split-by <what>', 'give each account, symbol, magic or comment its own strategy, or none')
  .option('--stage <stage>', 'live, paper or backtest (default: by format)')
  .option('--family <name>', "put the file's strategies in this family of variants")
  .option('--timezone <zone>', "for times that name no zone (default: the desk's)")
  .option('--currency <code>', "for amounts that name none (default: the strategy's, or the desk's)")
  .option('--sheet <name>', 'the sheet of a workbook to read')
  .option('--encoding <name>', 'for text that is not UTF-8, such as windows-1252')
  .option('--date-order <order>', 'dmy, mdy or ymd, where the file does not show which')
  .option('--decimal-mark <mark>', 'point or comma, where the file does not show which')
  .option('--map <column=role>', 'say what a column means, such as "Result=pnl" (repeatable)', collect)
  .option('--outcome <word=outcome>', 'say what an outcome word means, such as "SL HIT=loss" (repeatable)', collect)
  .option('--rows <column:value=kind>', 'say which rows are trades, such as "Type:Fee=skip" (repeatable)', collect)
  .option('--grouping <choice>', 'on also makes one position of entries that have only a date; off groups nothing')
  .option('--point-value <root=amount>', 'the money for a move of 1 in price, such as MNQ=2 (repeatable)', collect)
  .option(
    '--fee-rate <[root=]amount>',
    'the cost of a contract each way, where the file has no fees (repeatable)',
    collect,
  )
  .option('--row-order <first>', 'oldest or newest: which fill is listed first, where the times do not show')
  .option('--held-before <contract=size>', 'the position before the first fill; 0 is flat (repeatable)', collect)
  .option('--expired-at <contract=price>', 'what an option was worth at expiry, or open (repeatable)', collect)
  .option('--accept-total', "import although the trades do not add up to the file's own total")
  .option('--accept-partial', 'import although the file says that it holds only some of the trades')
  .option('--skip-bad-rows', 'leave out rows that cannot be imported')
  .option('--look-alikes <choice>', 'skip or add rows that may be stored trades, rounded or without their times')
  .option('--new-amounts <choice>', 'correct, keep or add, where rows differ from stored trades only in amount')
  .option('--allow-copies', 'import although another strategy or stage holds the same trades')
  .option('--apply-changes', 'correct trades whose id is known and whose values have changed')
  .option('--dry-run', 'report, and store nothing')
  .option('--json', 'print JSON')
  .action(lazily(async () => (await import('./commands/import')).importCommand));

program
  .command('export')
  .description("print current trades of every stage as Edgebook's own CSV")
  .option('--strategy <name>', 'only this strategy')
  .action(lazily(async () => (await import('./commands/export')).exportCommand));

program
  .command('comove <a> <b>')
  .description('show how two price files or ticker symbols move together')
  .option('--from <date>', 'the first day to count')
  .option('--to <date>', 'the last day to count')
  .option('--lag <days>', "1 pairs B's move with A's on the next day")
  .option('--date-order <order>', 'dmy, mdy or ymd, where a file does not show which')
  .option('--decimal-mark <mark>', 'point or comma, where a file does not show which')
  .option('--json', 'print JSON')
  .action(lazily(async () => (await import('./commands/comove')).comove));

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  const expected = isDeskError(error) || (error instanceof Error && 'syscall' in error);
  remark(`edgebook: ${expected ? error.message : error instanceof Error ? error.stack : String(error)}`);
  if (isDeskError(error) && error.cause instanceof Error) remark(`  ${error.cause.message.trim().split('\n').at(-1)}`);
  process.exit(1);
}
