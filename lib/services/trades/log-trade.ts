import type { NewTrade, Receipt } from '../../contracts/trades';
import { database, perDatabase, type Write } from '../../db/database';
import { versionsByExternalId } from '../../db/ledger/entries';
import { strategiesByName } from '../../db/desk/strategies';
import { DeskError, isDeskError } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import type { Strategy } from '../../domain/ledger/strategy';
import { differences, NO_DETAILS, type Entry, type TradeFacts } from '../../domain/ledger/trade';
import { batcher } from './batcher';
import { KeyedAnswers, type Keyed } from './idempotency';
import { Ledger } from '../ledger/ledger';
import { snapshotOf } from '../standings/snapshot';
import { requireNamed } from '../strategies/strategy-view';
import { toTradeView, withGiven } from './trade-facts';

interface Request extends Keyed {
  trade: NewTrade;
}

const MAX_BATCH = 200;

/** The stored trade that this one repeats. A resent trade must not undo a correction or a void. */
async function findRepeated({ db }: Write, facts: TradeFacts, timeWasGiven: boolean): Promise<Entry | undefined> {
  const versions = await versionsByExternalId(db, [facts]);
  const repeats = (version: Entry): boolean =>
    differences(version, facts).every((fact) => fact === 'closedAt' && !timeWasGiven);
  const current = versions.find((version) => version.current);
  if (current && repeats(current)) return current;
  const clash = current ?? versions.find(repeats);
  if (!clash) return undefined;
  const state = current ? 'has other values; correct that trade instead' : 'has since been voided or moved';
  throw new DeskError('conflict', `externalId: "${facts.externalId}" is trade ${clash.tradeId}, which ${state}`, {
    field: 'externalId',
  });
}

async function logOne(write: Write, ledger: Ledger, strategy: Strategy, { actor, trade }: Request): Promise<Receipt> {
  authorise(actor, 'writeTrades', strategy);
  const { strategy: _name, stage, ...given } = trade;
  const blank = { ...NO_DETAILS, strategyId: strategy.id, stage, closedAt: Date.now() };
  const facts = withGiven(blank, given, strategy, write.desk.timeZone);
  const before = snapshotOf(ledger.tallies.current(facts), strategy);

  if (facts.externalId !== null) {
    await ledger.flush();
    const repeated = await findRepeated(write, facts, given.closedAt !== undefined);
    if (repeated) return { ...toTradeView(repeated, strategy), duplicate: true, before, after: before };
  }
  const [entry] = await ledger.post({ actor, kind: 'log' }, [{ add: facts }]);
  const after = snapshotOf(ledger.tallies.current(facts), strategy);
  return { ...toTradeView(entry as Entry, strategy), duplicate: false, before, after };
}

function keepRefusal(error: unknown): DeskError {
  if (isDeskError(error)) return error;
  throw error;
}

function logAll(requests: Request[]): Promise<(Receipt | DeskError)[]> {
  return database().write((write) =>
    Ledger.use(write, async (ledger) => {
      const strategies = await strategiesByName(
        write.db,
        requests.map(({ trade }) => trade.strategy),
      );
      await ledger.include(strategies.values());
      const keyed = await KeyedAnswers.load(write.db, requests);
      const answers: (Receipt | DeskError)[] = [];
      for (const request of requests) {
        const log = (): Promise<Receipt> =>
          logOne(write, ledger, requireNamed(strategies, request.trade.strategy), request);
        answers.push(await keyed.once(request, request.trade, log).catch(keepRefusal));
      }
      // Rolls back, so that a refusal alone does not raise the version and refresh every screen.
      if (answers.length === 1 && isDeskError(answers[0])) throw answers[0];
      await keyed.save();
      return answers;
    }),
  );
}

const queue = perDatabase('trades-to-log', () => batcher<Request, Receipt>(MAX_BATCH, logAll));

/** Resolves once the trade is committed. */
export async function logTrade(actor: Actor, trade: NewTrade, idempotencyKey?: string): Promise<Receipt> {
  authorise(actor, 'writeTrades');
  return queue()({ actor, trade, idempotencyKey });
}
