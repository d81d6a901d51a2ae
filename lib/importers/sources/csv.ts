import Papa from 'papaparse';
import { MAX_ROW_CHARACTERS } from '../limits';
import { unreadable } from '../problems';
import { headOf, isBlank, type Row, type Table } from '../table';
import { delimiterOf } from './delimiter';
import { streamText, type TextFile } from './text';

function linesIn(cells: readonly string[]): number {
  let lines = 1;
  for (const cell of cells) if (cell.includes('\n')) lines += cell.split('\n').length - 1;
  return lines;
}

/** A quoted cell, or one that runs to the end of the text, and failing those a cell that only starts with a quote. */
const STARTS_WITH_QUOTE = /(?<=^|[\t\n])(?:"(?:[^"\t]|"")*"(?=[\t\n]|\r?$)|(?<open>"[^\t]*$)|(?<plain>"[^\t\n]*))/g;

/** Spreadsheets copy a cell such as `"A+" setup` as it stands, between tabs, so its quotes are part of its text. */
function withQuotesAsText(text: string, isLast: boolean): string {
  const quoted = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
  return text.replace(STARTS_WITH_QUOTE, (cell, open?: string, plain?: string) => {
    if (open !== undefined && isLast) return cell.replace(/^".*/gm, quoted);
    return plain === undefined ? cell : quoted(cell);
  });
}

/**
 * Cuts text into rows as it arrives, keeping back the unfinished one.
 *
 * `Papa.Parser` is undocumented, so package.json pins the version. It is the only way to hand Papa Parse a chunk and
 * get its finished rows straight back. The public interface needs a stream in between, and measured about 15% slower on
 * a million unquoted rows. After an upgrade, run tests/unit/formats/csv-chunks.test.ts.
 */
class RowCutter {
  readonly #parser: Papa.Parser;
  #rest = '';
  #line = 1;
  #widthAbove = 0;

  constructor(private readonly delimiter: string) {
    this.#parser = new Papa.Parser({ delimiter, newline: '\n' });
  }

  cut(chunk: string, isLast: boolean): Row[] {
    const joined = this.#rest + chunk;
    // A carriage return at the very end may be half of a CRLF.
    const lines = joined.replace(isLast ? /\r\n?/g : /\r\n|\r(?!$)/g, '\n');
    const text = this.delimiter === '\t' ? withQuotesAsText(lines, isLast) : lines;
    const { data, errors, meta } = this.#parser.parse(text, 0, !isLast) as Papa.ParseResult<string[]>;
    this.#rest = text.slice(meta.cursor);

    const rows: Row[] = [];
    for (const [index, cells] of data.entries()) {
      // Everything after a stray quote could be swallowed into one cell, so the file cannot be trusted.
      if (errors[0]?.row === index) throw this.#brokenQuote();
      if (!isBlank(cells)) {
        const isCutShort = isLast && !text.endsWith('\n') && cells.length < this.#widthAbove;
        rows.push(isCutShort ? { line: this.#line, cells, isCutShort } : { line: this.#line, cells });
        this.#widthAbove = cells.length;
      }
      this.#line += linesIn(cells);
    }
    if (this.#rest.length > MAX_ROW_CHARACTERS) {
      throw unreadable(
        `line ${this.#line} runs past ${MAX_ROW_CHARACTERS} characters. Is a quote left open, or is this not a table?`,
      );
    }
    return rows;
  }

  #brokenQuote(): Error {
    return unreadable(
      `line ${this.#line} has a quote that is not closed properly. Close it, or write a quote inside text as "".`,
    );
  }
}

/** Counts lines that are not blank. That is several times quicker than parsing, and never less than the rows. */
async function hasMoreLinesThan(limit: number, source: TextFile): Promise<boolean> {
  const filledLine = /\S[^\r\n]*/g;
  let lines = 0;
  for await (const chunk of streamText(source).chunks) {
    while (filledLine.test(chunk)) if (++lines > limit) return true;
  }
  return false;
}

export async function csvTable(source: TextFile, opening: string): Promise<Table> {
  const delimiter = delimiterOf(opening);
  let bytesRead = 0;

  async function* rows(): AsyncGenerator<Row[]> {
    const cutter = new RowCutter(delimiter);
    const { file, chunks } = streamText(source);
    for await (const chunk of chunks) {
      bytesRead = file.bytesRead;
      yield cutter.cut(chunk, false);
    }
    yield cutter.cut('', true);
  }

  return {
    head: await headOf(rows()),
    rows,
    progress: () => bytesRead / source.size,
    // Every row but the last takes at least a character and a line break.
    seemsLongerThan: async (limit) => source.size > 2 * limit && hasMoreLinesThan(limit, source),
    hasSemicolons: delimiter[0] === ';',
  };
}
