import { byNumericId } from '../fields';
import {
  importPageQuerySchema,
  importPageSchema,
  importQuerySchema,
  importReportSchema,
  pastImportSchema,
  undoSchema,
} from '../imports';
import type { Operation } from './operation';

export const importOperations = {
  'POST /api/v1/imports': {
    summary: 'Import a file of trades, or preview it. With `Accept: application/x-ndjson`, progress comes first',
    query: importQuerySchema,
    takesFile: true,
    response: importReportSchema,
  },
  'GET /api/v1/imports': {
    summary: 'List past imports, newest first',
    query: importPageQuerySchema,
    response: importPageSchema,
  },
  'POST /api/v1/imports/{id}/undo': {
    summary: 'Undo an import',
    params: byNumericId,
    body: undoSchema,
    response: pastImportSchema,
  },
} as const satisfies Record<string, Operation>;
