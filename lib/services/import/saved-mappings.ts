import type { Queries } from '../../db/database';
import type { Layout } from '../../importers/format';
import type { MapperAnswers } from '../../importers/mapper/mapped-format';
import { laidOver } from '../../importers/mapper/mapping';

export async function savedMappings(db: Queries): Promise<(signature: string) => MapperAnswers | undefined> {
  const saved = await db.savedMapping.findMany();
  return (wanted) => {
    const found = saved.find(({ signature }) => signature === wanted);
    return found && (JSON.parse(found.answers) as MapperAnswers);
  };
}

/** Keeps what the user said about a file's columns for the next file that has the same ones. */
export async function saveMapping(
  db: Queries,
  layout: Layout | undefined,
  { mapping, outcomes }: MapperAnswers,
): Promise<void> {
  if (!layout?.signature || (!mapping && !outcomes)) return;
  const { signature } = layout;
  const earlier = (await savedMappings(db))(signature);
  const answers = JSON.stringify({
    mapping: laidOver(earlier?.mapping, mapping),
    outcomes: outcomes ?? earlier?.outcomes,
  });
  await db.savedMapping.upsert({ where: { signature }, create: { signature, answers }, update: { answers } });
}
