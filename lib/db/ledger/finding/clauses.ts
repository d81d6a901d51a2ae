import { database } from '../../database';

/** Some SQL, with the values of its placeholders. */
export interface Clause {
  sql: string;
  values: unknown[];
}

export function clause(sql: string, ...values: unknown[]): Clause {
  return { sql, values };
}

type Part = Clause | false | undefined;

/** In brackets, leaving out those that are missing. */
export function joined(operator: string, parts: readonly Part[]): Clause {
  const given = parts.filter((part): part is Clause => Boolean(part));
  return {
    sql: given.map(({ sql }) => `(${sql})`).join(` ${operator} `),
    values: given.flatMap(({ values }) => values),
  };
}

export function allOf(...parts: Part[]): Clause {
  return joined('AND', parts.some(Boolean) ? parts : [clause('true')]);
}

export function anyOf(...parts: Part[]): Clause {
  return joined('OR', parts.some(Boolean) ? parts : [clause('false')]);
}

/** For a letter beyond ASCII, those of its forms that are one character each. */
function casesOf(character: string): string {
  const forms = [character, character.toLowerCase(), character.toUpperCase(), character.toUpperCase().toLowerCase()];
  return [...new Set(forms)].filter((form) => [...form].length === 1).join('');
}

/** SQLite folds the case of ASCII only, and PostgreSQL whatever its locale says, so other letters are spelt both ways. */
function containsEitherCase(column: string, text: string, isSqlite: boolean): Clause {
  const pieces = [...text].map((character) => {
    const cases = casesOf(character);
    if (cases !== character) return `[${cases}]`;
    return isSqlite ? character.replace(/[*?[]/, '[$&]') : character.replace(/[\\^$.|?*+()[\]{}]/, '\\$&');
  });
  return isSqlite ? clause(`${column} GLOB ?`, `*${pieces.join('')}*`) : clause(`${column} ~ ?`, pieces.join(''));
}

/** Whether a column holds the text, in any letter case. No character of the text is a wildcard. */
export function contains(column: string, text: string): Clause {
  const isSqlite = database().dialect === 'sqlite';
  const pattern = `%${text.toLowerCase().replace(/[\\%_]/g, '\\$&')}%`;
  const test = /[^\p{ASCII}]/u.test(text)
    ? containsEitherCase(column, text, isSqlite)
    : clause(`${isSqlite ? column : `lower(${column} COLLATE "C")`} LIKE ? ESCAPE '\\'`, pattern);
  // Most of these columns are empty, and SQLite would call LIKE on each all the same.
  return allOf(clause(`${column} IS NOT NULL`), test);
}
