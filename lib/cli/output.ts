/** Users' text may hold characters that a terminal would act on. They are shown as escapes, which JSON reads back. */
function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The result: the only thing written to standard output. */
export function print(text: string): void {
  process.stdout.write(`${inert(text)}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** For the person, not for a pipe. */
export function remark(text: string): void {
  process.stderr.write(`${inert(text)}\n`);
}

/** Right-aligned, except for the columns named. */
export function printTable(rows: readonly (readonly string[])[], leftAligned: readonly number[]): void {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  for (const row of rows) {
    const cells = row.map((cell, column) =>
      cell[leftAligned.includes(column) ? 'padEnd' : 'padStart'](widths[column] ?? 0),
    );
    print(cells.join('  ').trimEnd());
  }
}
