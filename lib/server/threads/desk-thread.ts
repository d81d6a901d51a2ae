import { workerData } from 'piscina';
import type { Database } from '../../db/database';
import { breakdownJob } from '../../services/breakdown/breakdown';
import { changeDeskJob } from '../../services/desk/desk';
import { openDesk } from '../../services/desk/open-desk';
import { tradeFillsJob } from '../../services/fills/trade-fills';
import { importJob } from '../../services/import/import-file';
import { undoJob } from '../../services/import/undo-import';
import { seriesRatesJob } from '../../services/rates/change-rates';
import { priceFileJob } from '../../services/series/price-series';
import { mergeJob } from '../../services/strategies/merge-strategy';
import { changeStrategyJob } from '../../services/strategies/strategies';
import { amendSeveralJob } from '../../services/trades/amend-several';
import { movePositionJob } from '../../services/trades/amend-trade';
import { batchJob } from '../../services/trades/log-batch';
import { serveJobs } from './serve-jobs';

let opened: Database | undefined;

export default serveJobs(
  [
    importJob,
    undoJob,
    changeDeskJob,
    changeStrategyJob,
    mergeJob,
    priceFileJob,
    seriesRatesJob,
    movePositionJob,
    amendSeveralJob,
    batchJob,
    breakdownJob,
    tradeFillsJob,
  ],
  async () => (opened ??= await openDesk(workerData as string)),
);
