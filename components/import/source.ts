import type { ImportReport } from '@/lib/contracts/imports';
import { nameKey } from '@/lib/domain/ledger/strategy';

const PASTED_NAME = 'Pasted rows';

export interface Source {
  file: File;
  pasted: boolean;
}

export function pastedSource(text: string): Source {
  return { file: new File([text], PASTED_NAME), pasted: true };
}

/** Rows that name no strategy go to one named after the file, and pasted rows have no name worth keeping. */
export function lacksStrategy({ pasted }: Source, report: ImportReport): boolean {
  return pasted && report.strategies.some(({ name }) => nameKey(name).startsWith(nameKey(PASTED_NAME)));
}
