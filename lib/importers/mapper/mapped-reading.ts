import type { Grouping, OutcomeWords, RowKinds, SkipReason } from '../../domain/import';
import { toApproximate, type Money } from '../../domain/money/money';
import { asking } from '../../domain/questions';
import { fromSpreadsheetText } from '../../domain/spreadsheet-text';
import type { FileTrade, Reading, Simulation } from '../format';
import type { Column } from '../header';
import { quote } from '../problems';
import type { RowReader } from '../row-reader';
import { idIn, isId, ticketId } from '../values/ids';
import { splitUnit, unitsAgree } from '../values/units';
import { isMissing, sideOfWord, stageOfWord } from '../values/words';
import type { ColumnByRole, MappedTable } from './columns-by-role';
import { Headings } from './headings';
import { COST, NET } from './hints';
import { MappedTimes } from './mapped-times';
import { isUndated, NonTrades } from './non-trades';
import { OutcomeColumn } from './outcome-column';
import { RowAnswers } from './row-answers';
import { RowQuestions } from './row-questions';
import { nameOf } from './synonyms';

interface Mapped extends MappedTable {
  isOwn: boolean;
  /** What a title above the table says of its account. */
  simulation: Simulation | undefined;
  outcomes: OutcomeWords;
  rows: RowKinds;
  grouping: Grouping | undefined;
  givenZone: string | undefined;
  /** False where the user has named one strategy for the whole file. */
  namesStrategies: boolean;
}

/** A row's amounts as written. `net` is undefined where `written` is before fees. */
type Amounts = Record<'net' | 'written' | 'fees', Money | undefined>;

function label(row: RowReader, column: Column | undefined): string {
  return fromSpreadsheetText(row.text(column));
}

export function mappedReading(mapped: Mapped, remarks: string[]): Reading {
  const { header, by, sample, isOwn, outcomes, namesStrategies } = mapped;
  const at: ColumnByRole = Object.fromEntries(Object.entries(by).map(([role, [column]]) => [role, column]));
  const { fees: feeColumns = [], signed_fees: signedColumns = [] } = by;
  const allFees = [...feeColumns, ...signedColumns];
  const amountColumn = at.pnl ?? at.gross_pnl;
  const unit = amountColumn && splitUnit(amountColumn.name).unit;
  const outcomeColumn = at.outcome && new OutcomeColumn(at.outcome, outcomes);
  const account = at.account ?? header.find('Account', 'Account number', 'Account ID', 'Account name', 'Login');
  const [times, nonTrades] = [new MappedTimes(header, at, mapped.givenZone), new NonTrades(header, at, isOwn)];
  const headings = new Headings(header, Object.values({ ...by, ignore: [] }).flat(), sample.rows);
  const mode = mapped.spare.find((column) => sample.values(column).some(stageOfWord));
  const answers = new RowAnswers(Object.values(by).flat(), amountColumn, mapped.rows);
  const doubts = new RowQuestions(mapped);
  let hasSkippedChosen = false;

  function id(row: RowReader, column: Column | undefined): string | undefined {
    const hasId = column && (isOwn ? isId(row.text(column)) : idIn(row, column));
    return hasId ? label(row, column) : undefined;
  }

  function tagCell(row: RowReader, column: Column): string | undefined {
    return !isOwn && isMissing(row.text(column)) ? undefined : label(row, column);
  }

  function currencyIn(row: RowReader): string | undefined {
    const [named, beside] = [row.text(at.currency), row.unit ?? unit];
    if (!named || isMissing(named)) return beside;
    if (beside && !unitsAgree(named, beside))
      row.refuse(at.currency, `contradicts a P&L in ${beside}. Correct one of them, or ignore the column`);
    return named;
  }

  function amountsIn(row: RowReader): Amounts {
    // Read before the fees, since a row takes its currency from the first amount that shows one.
    const net = row.amount(at.pnl);
    const written = net ?? row.amount(at.gross_pnl);
    const fees = allFees.some((column) => row.text(column) !== '')
      ? row.sum(feeColumns) - row.sum(signedColumns)
      : undefined;
    return { net, written, fees };
  }

  function isNothingMade(row: RowReader, { net, written, fees = 0n }: Amounts): boolean {
    if (written === undefined) return row.text(at.outcome) === '';
    // A net column's fees may be written with either sign, since they are not subtracted.
    return written === 0n || (net !== undefined && net < 0n && (net === fees || net === -fees));
  }

  function resultIn(row: RowReader, { net, written, fees }: Amounts): Pick<FileTrade, 'pnl' | 'outcome' | 'fees'> {
    const { amount, outcome } = outcomeColumn?.read(row, written) ?? { amount: written, outcome: undefined };
    if (amount === undefined)
      return {
        fees,
        outcome: outcome ?? row.refuse(amountColumn ?? at.outcome, 'is empty. Fill in the P&L or the outcome'),
      };
    const pnl = net === undefined ? amount - (fees ?? 0n) : amount;
    outcomeColumn?.checkAgrees(row, outcome, pnl, amount);
    return { pnl, fees };
  }

  function simulationIn(row: RowReader): Simulation | undefined {
    const stage = stageOfWord(row.text(mode));
    if (!mode || !stage || stage === 'live') return undefined;
    return { stage, reason: `The account that ${quote(mode.name)} calls ${quote(row.text(mode))} is simulated` };
  }

  function skipChosen(): SkipReason {
    hasSkippedChosen = true;
    return 'chosen';
  }

  function read(row: RowReader): FileTrade | SkipReason | undefined {
    if (row.line <= header.row.line) return undefined;
    const answer = answers.of(row);
    if (isUndated(row.text(times.closeDate))) {
      if (headings.noteIfHeadings(row)) return undefined;
      const kind = nonTrades.undated(row);
      if (kind && kind !== 'unclosed') return kind;
      if (kind && !answer) {
        doubts.countUnclosed(row, times.closeDate as Column, nonTrades.hasExit(row));
        return 'open';
      }
    }
    headings.requireFits(row);
    if (answer === 'skip') return skipChosen();
    const skipped = answer ? undefined : nonTrades.dated(row);
    if (skipped) return skipped;

    const { closedAt, openedAt } = times.read(row, answer === 'trade');
    const amounts = amountsIn(row);
    if (!isOwn || answers.ofNothingMade) {
      const madeNothing = isNothingMade(row, amounts);
      const kind = answer ?? (madeNothing ? answers.ofNothingMade : undefined);
      if (kind === 'skip') return skipChosen();
      const amount = amounts.written === undefined ? undefined : toApproximate(amounts.written);
      if (!kind && !isOwn) doubts.count(row, { amount, madeNothing, closedAt: closedAt.clock });
    }
    const { pnl, outcome, fees } = resultIn(row, amounts);
    const trade = {
      closedAt,
      openedAt,
      pnl,
      outcome,
      fees,
      currency: currencyIn(row),
      strategy:
        namesStrategies && at.strategy
          ? label(row, at.strategy) ||
            row.refuse(at.strategy, 'is empty. Fill it in, or name one strategy for the whole file')
          : undefined,
      stage: row.word(at.stage, stageOfWord, 'live, paper or backtest'),
      symbol: label(row, at.symbol),
      side: row.word(at.side, sideOfWord, 'long or short'),
      positionId: ticketId(row.text(account), id(row, at.position_id)),
      account: row.text(account),
      externalId: ticketId(row.text(account), id(row, at.external_id)),
      note: label(row, at.note),
      tags: at.tags && tagCell(row, at.tags),
      laterTags: at.later_tags && tagCell(row, at.later_tags),
      removedTags: at.removed_tags && tagCell(row, at.removed_tags),
      simulation: simulationIn(row) ?? mapped.simulation,
    };
    nonTrades.count(row, pnl);
    return trade;
  }

  function finish(): string[] {
    const aboutOutcomes = outcomeColumn?.questions() ?? [];
    const questions = [...doubts.questions(), ...aboutOutcomes];
    if (questions.length > 0) throw asking(questions, aboutOutcomes.length > 0 ? { words: outcomeColumn?.words } : {});
    const isTakenAsNet =
      at.pnl && !header.find(COST) && allFees.length === 0 && !mapped.said.has(at.pnl) && !NET.test(nameOf(at.pnl));
    return [
      ...remarks,
      ...(outcomeColumn?.remarks() ?? []),
      ...(isTakenAsNet ? [`The file has no fees column, so "${at.pnl?.name}" is taken as net of fees.`] : []),
      ...(hasSkippedChosen ? ['Any costs on the rows that you skipped are not taken off the trades.'] : []),
      ...times.remarks(mapped.grouping !== undefined),
    ];
  }

  return {
    read,
    hasFees: allFees.length > 0 || at.pnl !== undefined || !amountColumn,
    ownTotal: () => nonTrades.ownTotal,
    finish,
  };
}
