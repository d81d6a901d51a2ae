import type { NewTrade, Receipt } from '../../contracts/trades';
import { database, perDatabase, type Write } from '../../db/database';
import { strategiesByName, type StrategyRow } from '../../db/desk/strategies';
import { isDeskError, type DeskError } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import type { Entry, TradeFacts } from '../../domain/ledger/trade';
import { requireStillAdmitted } from '../access/write-as';
import { batcher } from './batcher';
import { withLedger } from '../ledger/draft';
import type { Ledger, RecordChange } from '../ledger/ledger';
import { KeyedAnswers } from '../repeats/keyed-answers';
import { snapshotOf } from '../standings/snapshot';
import { bringBackArchived } from '../strategies/save-settings';
import { requireNamed } from '../strategies/strategy-view';
import { externalKey, findRepeated, holderOf, storedHolders } from './external-ids';
import { factsOfNew, toTradeView } from './trade-facts';

interface Request {
  actor: Actor;
  trade: NewTrade;
}

const MAX_BATCH = 200;

/** The trade that this one repeats, as it now shows. It may be one of those being logged with it. */
async function repeatedBy(
  { db, posted }: Ledger,
  facts: TradeFacts,
  timeWasGiven: boolean,
): Promise<Entry | undefined> {
  const key = externalKey(facts);
  const stored = (await storedHolders(db, [facts])).get(key) ?? [];
  const alongside = posted
    .flatMap(({ postings }) => postings.flatMap(({ add }) => add ?? []))
    .filter((entry) => entry.externalId === facts.externalId && externalKey(entry) === key)
    .map((entry) => holderOf(entry, true));
  const repeated = findRepeated([...stored, ...alongside], facts, timeWasGiven);
  return repeated && { ...repeated.facts, ...repeated.annotation };
}

async function logOne(
  write: Write,
  ledger: Ledger,
  strategy: StrategyRow,
  { actor, trade }: Request,
): Promise<Receipt> {
  await requireStillAdmitted(write, actor);
  authorise(actor, 'writeTrades', strategy);
  const facts = factsOfNew(trade, strategy, write.desk.timeZone, Date.now());
  const repeated = facts.externalId !== null && (await repeatedBy(ledger, facts, trade.closedAt !== undefined));
  if (repeated) {
    const unchanged = snapshotOf(await ledger.sumsOf(facts), strategy);
    return { ...toTradeView(repeated, strategy), duplicate: true, before: unchanged, after: unchanged };
  }
  const { trades, before, after } = (await ledger.post({ actor, kind: 'log' }, [{ add: facts }]))
    .records[0] as RecordChange;
  await bringBackArchived(write, actor, [strategy]);
  const figures = { before: snapshotOf(before, strategy), after: snapshotOf(after, strategy) };
  return { ...toTradeView(trades.added[0] as Entry, strategy), duplicate: false, ...figures };
}

function keepRefusal(error: unknown): DeskError {
  if (isDeskError(error)) return error;
  throw error;
}

function logAll(requests: Request[]): Promise<(Receipt | DeskError)[]> {
  return database().write(async (write) => {
    const strategies = await strategiesByName(
      write.db,
      requests.map(({ trade }) => trade.strategy),
    );
    const keyed = await KeyedAnswers.load(
      write.db,
      requests.map(({ actor }) => actor),
    );
    const answers: (Receipt | DeskError)[] = [];
    const logEach = async (ledger: Ledger): Promise<void> => {
      for (const request of requests) {
        const log = (): Promise<Receipt> =>
          logOne(write, ledger, requireNamed(strategies, request.trade.strategy), request);
        answers.push(await keyed.once(request.actor, log).catch(keepRefusal));
      }
    };
    await withLedger(write, logEach, [...strategies.values()]);
    // Rolls back, so that a refusal alone does not raise the version and refresh every screen.
    if (answers.length === 1 && isDeskError(answers[0])) throw answers[0];
    await keyed.save();
    return answers;
  });
}

const queue = perDatabase('trades-to-log', () => batcher<Request, Receipt>(MAX_BATCH, logAll));

/** Resolves once the trade is committed. */
export async function logTrade(actor: Actor, trade: NewTrade): Promise<Receipt> {
  authorise(actor, 'writeTrades');
  return queue()({ actor, trade });
}
