import { expect, test } from 'vitest';
import type { ImportReport } from '../../../lib/contracts/imports';
import { MACHINE_OWNER } from '../../../lib/domain/permissions';
import { verifyTallies } from '../../../lib/services/ledger/verify';
import { seededRandom, shuffled } from '../../../lib/stats/random';
import { person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { csv, importText, undoImport } from '../../support/import';

useFreshDesk();

const TRADES = Array.from({ length: 8 }, (_, trade) => trade);
const STEPS = 40;

/** Amounts by trade. */
type Amounts = Map<number, number>;

const strategyOf = (trade: number) => (trade < 5 ? 'Carry' : 'Pairs');
const closeOf = (trade: number) => `2025-03-1${trade}T10:00:05.000Z`;

// The model: each standing import says what some trades are worth, and the last to speak of a trade is right.
test.each([1, 2, 3, 4, 5, 6])(
  'imports and undos in any order leave what the standing imports say, seed %i',
  async (seed) => {
    const head = await person('head');
    const random = seededRandom(seed);
    const hasIds = seed % 2 === 0;
    const standing: { report: ImportReport; says: Amounts }[] = [];
    const undone: Amounts[] = [];
    const model = (): Amounts => new Map(standing.flatMap(({ says }) => [...says]));
    let unusedAmount = 0;

    function anyFile(): Amounts {
      const now = model();
      const amountOf = (trade: number) => {
        // An amount that only undone imports gave can be given again.
        const old = undone[Math.floor(random() * undone.length)]?.get(trade);
        if (old && random() < 0.4 && standing.every(({ says }) => says.get(trade) !== old)) return old;
        return (random() < 0.6 && now.get(trade)) || (unusedAmount += 10);
      };
      const trades = shuffled(TRADES, random).slice(0, 1 + Math.floor(random() * 6));
      return new Map(trades.map((trade) => [trade, amountOf(trade)]));
    }

    async function bringIn() {
      const [file, now, corrects] = [anyFile(), model(), random() < 0.7];
      const lines = [...file].map(([trade, pnl]) =>
        [
          strategyOf(trade),
          '2025-03-01T09:00:00Z',
          closeOf(trade),
          'ES',
          'long',
          pnl,
          hasIds ? `t${trade}` : '',
        ].join(),
      );
      const report = await importText(head, csv('strategy,opened_at,closed_at,symbol,side,pnl,external_id', ...lines), {
        strategy: undefined,
        applyChanges: corrects,
        newAmounts: corrects ? 'correct' : 'keep',
      });
      const says: Amounts = new Map([...file].map(([trade, pnl]) => [trade, corrects ? pnl : (now.get(trade) ?? pnl)]));
      if (report.id === null) expect(standing.map((each) => each.says)).toContainEqual(says);
      else standing.push({ report, says });
    }

    async function undoAny() {
      const [{ report, says }] = standing.splice(Math.floor(random() * standing.length), 1);
      undone.push(says);
      await undoImport(head, report);
    }

    for (let step = 0; step < STEPS || standing.length > 0; step++) {
      await (step < STEPS && (standing.length === 0 || random() < 0.55) ? bringIn() : undoAny());
      const exported = await (await head.request('GET /api/v1/exports/trades.csv')).text();
      const [, ...stored] = exported.trim().split('\n');
      const expected = [...model()].map(([trade, pnl]) => [strategyOf(trade), closeOf(trade), pnl].join());
      expect(stored.map((line) => line.split(',').slice(0, 3).join()).sort(), `step ${step}`).toEqual(expected.sort());
      const { strategies } = await head.call('GET /api/v1/leaderboard');
      expect(strategies.map(({ name }) => name).sort()).toEqual(
        [...new Set([...model().keys()].map(strategyOf))].sort(),
      );
    }
    expect((await verifyTallies(MACHINE_OWNER)).discrepancies).toEqual([]);
  },
);
