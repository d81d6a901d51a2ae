import { writeFileSync } from 'node:fs';
import { scratchFile } from '../support/scratch-databases';
import { runCommand } from './command';
import type { Desk } from './desk';
import { figure, printRow, printTitle } from './report';

export function priceFile(phase: number) {
  const date = (day: number) => new Date(Date.UTC(2010, 0, day)).toISOString().slice(0, 10);
  return `Date,Close\n${Array.from({ length: 6000 }, (_, day) => `${date(day)},${(100 + Math.sin(day * phase)).toFixed(4)}`).join('\n')}`;
}

/** Every command but `serve` and `import`, on each desk. Equal memory across sizes is what streaming means. */
export async function printCommands(desks: Desk[], headings: string[]) {
  const [a, b] = [1.1, 2.3].map((phase) => {
    const path = scratchFile();
    writeFileSync(path, priceFile(phase));
    return path;
  });
  const backup = `${scratchFile()}.gz`;
  const commands = [
    ['--version'],
    ['rank', '--json'],
    ['sizing', '--json'],
    ['digest'],
    ['user', 'add', 'new@example.com', '--role', 'viewer'],
    ['user', 'link', 'new@example.com'],
    ['token', 'create', 'new@example.com'],
    ['comove', a, b],
    ['export'],
    ['verify'],
    ['backup', backup],
    ['restore', backup],
  ];
  const cells = commands.map(([name, verb]) => [`\`${/^(user|token)$/.test(name) ? `${name} ${verb}` : name}\``]);
  for (const desk of desks) {
    for (const [index, args] of commands.entries()) {
      const { seconds, megabytes } = await runCommand(
        args[0] === 'restore' ? desk.newDatabaseUrl() : desk.databaseUrl,
        ...args,
      );
      cells[index].push(`${figure(seconds)} s, ${figure(megabytes)} MB`);
    }
  }
  printTitle('Commands: time and peak memory', ['Command', ...headings]);
  cells.forEach(printRow);
}
