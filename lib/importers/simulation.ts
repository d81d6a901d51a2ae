import type { SkipReason } from '../domain/import';
import type { Stage } from '../domain/ledger/trade';
import type { FileTrade, Simulation } from './format';
import { quote } from './problems';
import type { RowReader } from './row-reader';

const BACKTEST_WORDS = /^(backtest(ing)?|playback|replay)$/i;
const PAPER_WORDS = /^(sim|simulated|simulation|simulator|demo|paper|practice|prac)$/i;
const IBKR_PAPER = /^D[UF][A-Z]?[\d*]{4,}$/;
const MAX_REASONS = 3;

/** Whole words decide, so `Sim101` and `SimAccount` are simulated and `Simple` is not. Undefined for any other name. */
export function simulationOfAccount(account: string): Simulation | undefined {
  const words = account.split(/[^\p{L}]+|(?<=\p{Ll})(?=\p{Lu})/u);
  const isBacktest = words.some((word) => BACKTEST_WORDS.test(word));
  if (!isBacktest && !IBKR_PAPER.test(account) && !words.some((word) => PAPER_WORDS.test(word))) return undefined;
  return { stage: isBacktest ? 'backtest' : 'paper', reason: `The account ${quote(account)} is simulated` };
}

function remarkOn({ stage, reason }: Simulation, given: Stage | undefined): string {
  return given
    ? `${reason}, but its trades go to the ${given} record, as you chose.`
    : `${reason}, so its trades go to the ${stage} record. Choose a stage to put them elsewhere.`;
}

/** A reading of closed trades or of fills. */
interface Staged {
  read(row: RowReader): Pick<FileTrade, 'stage' | 'simulation' | 'account'> | SkipReason | undefined;
  stage?: Stage;
  finish?(): string[];
}

/**
 * Keeps simulated trades out of the live record, and says why. It goes by a trade's `simulation`, or else its account's
 * name, and leaves alone a trade whose row or format gives the stage. `given` is the stage that the user chose.
 */
export function noticingSimulation<Reading extends Staged>(reading: Reading, given: Stage | undefined): Reading {
  if (reading.stage) return reading;
  const byAccount = new Map<string, Simulation | undefined>();
  const met = new Map<string, Simulation>();

  function ofAccount(account: string): Simulation | undefined {
    if (!byAccount.has(account)) byAccount.set(account, simulationOfAccount(account));
    return byAccount.get(account);
  }

  return {
    ...reading,
    read(row) {
      const trade = reading.read(row);
      if (typeof trade !== 'object' || trade.stage) return trade;
      const simulation = trade.simulation ?? ofAccount(trade.account ?? '');
      if (!simulation) return trade;
      met.set(simulation.reason, simulation);
      trade.stage = simulation.stage;
      return trade;
    },
    finish() {
      const remarks = [...met.values()].filter(({ stage }) => stage !== given).map((each) => remarkOn(each, given));
      if (remarks.length > MAX_REASONS)
        remarks.splice(MAX_REASONS, Infinity, 'The same goes for the other simulated accounts in the file.');
      return [...(reading.finish?.() ?? []), ...remarks];
    },
  };
}
