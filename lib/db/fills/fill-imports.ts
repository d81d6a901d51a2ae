import type { Queries } from '../database';

export interface FillImport {
  id: number;
  fills: number;
  /** Each book's id, and the time of the first fill that the import holds in it. */
  books: [bookId: number, from: number][];
  /** The external ids of round trips that were not added, being on record as closed trades from another file. */
  standIns: string[];
}

export async function insertFillImport(db: Queries, { books, standIns, ...counts }: FillImport): Promise<void> {
  await db.fillImport.create({ data: { ...counts, books: JSON.stringify(books), standIns: JSON.stringify(standIns) } });
}

/** Undefined for an import of closed trades. */
export async function booksOfImport(db: Queries, id: number): Promise<FillImport['books'] | undefined> {
  const row = await db.fillImport.findUnique({ where: { id }, select: { books: true } });
  return row ? (JSON.parse(row.books) as FillImport['books']) : undefined;
}

/** How many fills each import of fills had, by its id. Undone ones too. */
export async function fillCounts(db: Queries): Promise<Map<number, number>> {
  const rows = await db.fillImport.findMany({ select: { id: true, fills: true } });
  return new Map(rows.map(({ id, fills }) => [id, fills]));
}

export async function standInsOf(db: Queries, isWanted: (importId: number) => boolean): Promise<Set<string>> {
  const rows = await db.fillImport.findMany({
    where: { standIns: { not: '[]' } },
    select: { id: true, standIns: true },
  });
  return new Set(rows.filter(({ id }) => isWanted(id)).flatMap(({ standIns }) => JSON.parse(standIns) as string[]));
}
