import type { Queries } from '../../db/database';
import type { Actor } from '../../domain/permissions';
import type { MapperAnswers } from '../../importers/mapper/mapped-format';
import { laidOver } from '../../importers/mapper/mapping';

/** The machine's owner has no id. */
function keyOf({ id }: Actor): string {
  return id ?? 'command-line';
}

function combined(earlier: MapperAnswers, later: MapperAnswers): MapperAnswers {
  return {
    mapping: laidOver(earlier.mapping, later.mapping),
    outcomes: later.outcomes ?? earlier.outcomes,
    rows: (earlier.rows ?? later.rows) && { ...earlier.rows, ...later.rows },
  };
}

/** One person's saved answers, oldest first, each after its signature. */
export async function answersOf<Answers>(
  db: Queries,
  actor: Actor,
  signature?: { startsWith: string },
): Promise<[string, Answers][]> {
  const rows = await db.savedMapping.findMany({ where: { givenBy: keyOf(actor), signature }, orderBy: { id: 'asc' } });
  return rows.map((row) => [row.signature, JSON.parse(row.answers) as Answers]);
}

export async function saveAnswers(
  db: Queries,
  { actor, importId, signature }: { actor: Actor; importId: number; signature: string },
  answers: object,
): Promise<void> {
  const data = { signature, givenBy: keyOf(actor), importId, answers: JSON.stringify(answers) };
  // A script may send the same file with the same answers every day.
  await db.savedMapping.deleteMany({ where: data });
  await db.savedMapping.create({ data });
}

/** What one person has said about files' columns, by signature. Each import's answers are stored apart, for its undo. */
export async function savedMappings(db: Queries, actor: Actor): Promise<Map<string, MapperAnswers>> {
  const saved = new Map<string, MapperAnswers>();
  for (const [signature, answers] of await answersOf<MapperAnswers>(db, actor))
    saved.set(signature, combined(saved.get(signature) ?? {}, answers));
  return saved;
}

/** Keeps what the person said about a file's columns for their next file that has the same ones. */
export async function saveMapping(
  db: Queries,
  { actor, importId, signature }: { actor: Actor; importId: number; signature: string | undefined },
  { mapping, outcomes, rows }: MapperAnswers,
): Promise<void> {
  if (signature === undefined || !(mapping ?? outcomes ?? rows)) return;
  await saveAnswers(db, { actor, importId, signature }, { mapping, outcomes, rows });
}

export async function forgetMappings(db: Queries, importId: number): Promise<void> {
  const { repeated, format } = await db.import.findUniqueOrThrow({ where: { id: importId } });
  // The first release did not record which import saved a mapping, so its mappings are all filed under the earliest.
  const earliest = repeated === null && (await db.import.findFirst({ where: { format }, orderBy: { id: 'asc' } }));
  await db.savedMapping.deleteMany({ where: { importId: earliest ? earliest.id : importId } });
}
