import type { FamilyView } from '../../contracts/families';
import { database, type Queries } from '../../db/database';
import { allFamilies, familyBy, type FamilyRow } from '../../db/desk/families';
import { DeskError } from '../../domain/errors';
import { byName } from '../../domain/judging/ranking';
import { triedIn, type Family } from '../../domain/ledger/family';
import { toDecimalOrNull } from '../../domain/money/money';

export function toFamilyView(family: Family): FamilyView {
  const { id, name, currency, variants, departed, worstDay } = family;
  return { id, name, currency, variants, departed, tried: triedIn(family), worstDay: toDecimalOrNull(worstDay) };
}

export async function requireFamily(db: Queries, id: number): Promise<FamilyRow> {
  const family = await familyBy(db, 'id', id);
  if (!family) throw new DeskError('not_found', `There is no family ${id}.`);
  return family;
}

export async function listFamilies(): Promise<FamilyView[]> {
  return (await allFamilies(database().read)).sort(byName).map(toFamilyView);
}
