import type { ImportOptions, ImportReport } from '../../contracts/imports';
import { database } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { allStrategies } from '../../db/desk/strategies';
import { refreshStatisticsAfter } from '../../db/sql';
import { DeskError } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import { FillFile } from '../../importers/fills/fill-file';
import type { MapperAnswers } from '../../importers/mapper/mapped-format';
import { openTable } from '../../importers/sources/open-table';
import { TradeFile } from '../../importers/trade-file';
import { tradeSheet } from '../../importers/trade-sheet';
import { requireStillAdmitted, writeAs } from '../access/write-as';
import { checkJoining } from '../families/membership';
import { planFills } from '../fills/plan-fills';
import { readFills } from '../fills/read-fills';
import type { Job, JobControl } from '../jobs/job';
import { readFileOnce } from '../repeats/earlier-answer';
import { applyImport } from './apply-import';
import { Destinations } from './destinations';
import { reportOn } from './import-report';
import { OpenQuestions } from './open-questions';
import { otherReportOf } from './other-report';
import { planImport, type ImportPlan, type ImportRequest } from './plan-import';
import { readImport } from './read-import';
import { savedMappings } from './saved-mappings';
import { savedSplits } from './saved-splits';
import { copiesAmongParts } from './split-copies';
import { Splitter } from './splitter';

const STEPS = ['read', 'plan', 'apply'] as const;
const MAX_TRIES = 3;

/** Reports how far a step has got, from 0 to 1, and gives up if nobody is waiting for the answer. */
type Advance = (step: (typeof STEPS)[number], done: number, trades?: number) => void;

interface Previewed {
  plan: ImportPlan;
  preview: ImportReport;
}

function progressOf({ dryRun }: ImportOptions, { onProgress, isCancelled }: JobControl): Advance {
  const steps = dryRun ? STEPS.indexOf('apply') : STEPS.length;
  let tradesRead = 0;
  return (step, done, trades = tradesRead) => {
    if (isCancelled?.()) throw new DeskError('invalid', 'The preview was cancelled.');
    onProgress?.({ done: (STEPS.indexOf(step) + done) / steps, trades: (tradesRead = trades) });
  };
}

/** Reads and plans against the desk as it stands at one moment, holding up nobody. Throws whatever it has to ask. */
async function planFile(actor: Actor, path: string, given: ImportOptions, advance: Advance): Promise<Previewed> {
  const questions = new OpenQuestions();
  const plan = await database().snapshot(async (db) => {
    const [desk, strategies, saved] = [await readDesk(db), await allStrategies(db), await savedMappings(db, actor)];
    const splits = await savedSplits(db, actor, strategies);
    // A preview shows the desk's figures, and its upload may have taken minutes.
    await requireStillAdmitted({ db, desk }, actor);
    const { options, contents, recalled } = await questions.readPast(given, async (options) => {
      advance('read', 0);
      const table = await openTable(path, { chooseSheet: tradeSheet(options.sheet), encoding: options.encoding });
      const recalled = new Set<string>();
      const remembered = (signature: string): MapperAnswers | undefined => {
        if (saved.has(signature)) recalled.add(signature);
        return saved.get(signature);
      };
      const onBatch = (trades: number): void => advance('read', table.progress(), trades);
      const contents = await Splitter.reading(options, splits, async (splitter) => {
        const reading = { ...options, deskZone: desk.timeZone, remembered };
        const destinations = new Destinations(desk, actor, strategies);
        const fills = FillFile.open(table, reading);
        if (!fills) return readImport(new TradeFile(table, reading), destinations, splitter, options, onBatch);
        const read = await readFills(fills, { db, actor, options, destinations, splitter }, onBatch);
        return planFills(db, actor, options, read);
      });
      return { options, contents, recalled };
    });
    const request: ImportRequest = {
      change: { actor, kind: 'import', reason: options.fileName },
      options,
      timezone: contents.file.timezone,
      otherReport: await otherReportOf(db, contents),
      usedSavedMapping: recalled.size > 0,
    };
    const planned = await planImport(db, desk, request, contents, (done) => advance('plan', done));
    planned.copies.push(...(await copiesAmongParts(db, planned)));
    return planned;
  });
  try {
    const preview = reportOn(plan);
    if (!questions.areAny) return { plan, preview };
  } catch (error) {
    questions.note(error);
  }
  throw questions.refusal();
}

/** So that a preview refuses what storing would. */
async function checkFamily({ request: { change, options }, contents }: ImportPlan): Promise<void> {
  const strategies = [...new Set(contents.records.map(({ strategy }) => strategy))];
  if (options.family === undefined || strategies.length === 0) return;
  await checkJoining(database().read, change.actor, { name: options.family, strategies, field: 'family' });
}

/** Stores all of a file's new trades, or none. A preview is the same plan, not applied. */
export async function importFile(
  actor: Actor,
  path: string,
  options: ImportOptions,
  control: JobControl = {},
): Promise<ImportReport> {
  authorise(actor, 'writeTrades');
  const advance = progressOf(options, control);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { plan, preview } = await planFile(actor, path, options, advance);
    await checkFamily(plan);
    if (options.dryRun) return preview;
    const report = await writeAs(actor, (write) => applyImport(write, plan, preview, (done) => advance('apply', done)));
    if (!report) continue;
    await refreshStatisticsAfter(report.added + report.corrected);
    return report;
  }
  throw new DeskError(
    'conflict',
    "The file's strategies kept being edited while it was read. Nothing was stored; try again.",
  );
}

export const importJob: Job<{ actor: Actor; path: string; options: ImportOptions }, ImportReport> = {
  name: 'import',
  lane: 'desk',
  run: ({ actor, path, options }, control) =>
    readFileOnce(actor, path, (sender) => importFile(sender, path, options, control)),
};
