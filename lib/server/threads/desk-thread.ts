import { workerData } from 'piscina';
import type { Database } from '../../db/database';
import { changeDeskJob } from '../../services/desk/desk';
import { openDesk } from '../../services/desk/open-desk';
import { importJob } from '../../services/import/import-file';
import { undoJob } from '../../services/import/undo-import';
import { priceFileJob } from '../../services/series/price-series';
import { changeStrategyJob } from '../../services/strategies/strategies';
import { movePositionJob } from '../../services/trades/amend-trade';
import { serveJobs } from './serve-jobs';

let opened: Database | undefined;

export default serveJobs(
  [importJob, undoJob, changeDeskJob, changeStrategyJob, priceFileJob, movePositionJob],
  async () => (opened ??= await openDesk(workerData as string)),
);
