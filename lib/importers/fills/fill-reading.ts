import type { NamedContract } from '../../domain/fills/contract';
import { ONE, type Exact, type Fill, type FillRow, type Mark } from '../../domain/fills/fill';
import type { RowKinds, SkipReason } from '../../domain/import';
import { MAX_NAME_LENGTH } from '../../domain/ledger/strategy';
import { MAX_LABEL_LENGTH, type Stage } from '../../domain/ledger/trade';
import { absolute } from '../../domain/money/money';
import { asking } from '../../domain/questions';
import { DAY_MS, type Calendar } from '../../domain/time/calendar';
import type { Simulation } from '../format';
import type { Column } from '../header';
import type { ColumnByRole } from '../mapper/columns-by-role';
import { RowAnswers } from '../mapper/row-answers';
import { Sample } from '../mapper/sample';
import type { RowReader } from '../row-reader';
import { checkedCurrencies, checkedText } from '../values/checked-text';
import { idIn } from '../values/ids';
import { splitUnit, unitsAgree } from '../values/units';
import { isMissing, remembering, stageOfWord } from '../values/words';
import { CashAmounts } from './cash-amounts';
import { FillCosts } from './fill-costs';
import { FillRows } from './fill-rows';
import type { FillTable } from './fill-table';
import { actionOfWord, markOfWord, positionOfWord, type Action } from './fill-words';
import { LateFigures } from './late-figures';
import { NonFills } from './non-fills';
import { numberIn, positionIn, priceIn, exactToMoney, unitIn } from './numbers';
import { ownCurrencyOf } from './own-currency';
import { RowContracts } from './row-contracts';
import { RowExchanges } from './row-exchanges';

/** A fill whose stage is still to be settled. */
export type FileFill = Omit<FillRow, 'stage'> & { stage?: Stage; simulation?: Simulation };

export interface FillReading {
  read(row: RowReader): FileFill | SkipReason | undefined;
  hasFees: boolean;
  /** After the last row: whether the file lists no fees, but has them in its cash amounts. */
  isNet(): boolean;
  /** Called after the last row: throws the questions that the rows raised, and returns remarks for the preview. */
  finish(): string[];
}

export interface FillContext {
  calendar: Calendar;
  /** The zone that the user named, if they did. */
  givenZone: string | undefined;
  /** For amounts that name none. */
  currency: string | undefined;
  rows: RowKinds;
}

/** Far beyond any real quantity or price. */
const MAX_SIZE: Exact = 10n ** 15n * ONE;

const NET_AMOUNTS = 'The file lists no fees, but its cash amounts have costs in them, so the P&L is after those.';

/** One pass over a table of fills. */
export function fillReading(table: FillTable, context: FillContext): FillReading {
  const { header, by, simulation, isRealisedNet, refuses } = table;
  const at: ColumnByRole = Object.fromEntries(Object.entries(by).map(([role, [column]]) => [role, column]));
  const named = Object.values(by).flat();
  const columns = header.columns.map((column) => named.find(({ index }) => index === column.index) ?? column);
  const answers = new RowAnswers(columns, undefined, context.rows);
  const [rows, nonFills] = [new FillRows(table, at, context.givenZone), new NonFills(table, columns, at, answers)];
  const ownCurrency = (column: Column): Column | undefined =>
    ownCurrencyOf(column, at.price, header, new Sample(table.firstRows));
  const [contracts, costs] = [new RowContracts(table, at), new FillCosts(table, at, answers, ownCurrency)];
  const [exchanges, late] = [new RowExchanges(header, at.symbol), table.mapped && new LateFigures(table.mapped)];
  const amounts = at.amount && new CashAmounts(at.amount, ownCurrency(at.amount));
  const unitInHeading = [at.price, at.amount].map((column) => splitUnit(column?.name ?? '').unit).find(Boolean);
  const currenciesOf = remembering((unit) => checkedCurrencies(unit, context.currency));
  const accountOf = remembering((text) => checkedText('account', text, MAX_LABEL_LENGTH) ?? undefined);
  const refused = refuses && header.find(refuses.heading);
  // An account that is mapped as the strategy is still the account.
  const account = at.account ?? (at.strategy && header.find('Account'));
  const latest = Date.now() + DAY_MS;

  function actionIn(row: RowReader, quantity: Exact, marked: Mark | undefined): Action {
    if (!at.side && at.hedge_side && at.open_close) {
      const isLong = positionOfWord(row.text(at.hedge_side)) === 'long';
      if (marked !== 'open' && marked !== 'close') row.refuse(at.open_close, 'does not say open or close');
      return { isBuy: isLong === (marked === 'open') };
    }
    if (!at.side) return { isBuy: quantity > 0n };
    const action = row.word(at.side, actionOfWord, 'buy or sell') ?? row.refuse(at.side, 'is empty. Write buy or sell');
    if (action.isBuy && quantity < 0n) row.refuse(at.quantity, 'is negative in a purchase. Correct it or the side');
    return action;
  }

  function currencyIn(row: RowReader, { currency, shape }: NamedContract): string | undefined {
    if (table.currency) return table.currency;
    if (currency && shape !== 'option') return currency;
    const written = row.text(at.currency);
    if (!isMissing(written)) return written;
    const beside = unitIn(row, at.price) ?? unitIn(row, at.amount) ?? /[A-Z]{0,2}\p{Sc}/u.exec(row.text(at.price))?.[0];
    const unit = beside ?? unitInHeading;
    if (!unit) return currency ?? exchanges.currencyOf(row, context.currency);
    // A sign such as $ stands for several currencies.
    const usual = currency ?? (context.currency ? undefined : exchanges.of(row)?.currency);
    return usual && unitsAgree(unit, usual) ? usual : unit;
  }

  function pricingIn(row: RowReader, contract: NamedContract): Pick<Fill, 'price' | 'multiplier'> {
    const [price, multiplier] = [priceIn(row, at.price, contract), numberIn(row, at.multiplier) || undefined];
    if (multiplier && multiplier < 0n) row.refuse(at.multiplier, 'is negative. Correct it, or ignore the column');
    if (table.pricesAreCash)
      return { price: (absolute(price) * ONE) / (multiplier ?? contract.pointValue ?? ONE), multiplier };
    // An option may end worthless, and oil has traded below nothing.
    if (contract.shape === 'option' ? price < 0n : price === 0n || (price < 0n && contract.shape !== 'future'))
      row.refuse(at.price, 'is not a price at which anything was filled. Correct it, or remove the row');
    if (absolute(price) > MAX_SIZE) row.refuse(at.price, 'is too large. Check the price');
    return { price, multiplier };
  }

  function label(row: RowReader, column: Column | undefined, name: string, maxLength: number): string | undefined {
    return column && (checkedText(name, row.text(column), maxLength) ?? undefined);
  }

  function fillIn(row: RowReader): FileFill {
    if (refuses?.cell.test(row.text(refused))) row.refuse(refused, refuses.problem);
    const time = rows.timeIn(row);
    const instant = time.offset === undefined ? context.calendar.instantOf(time.clock) : time.clock - time.offset;
    if (instant > latest)
      row.refuse(at.filled_at, 'is in the future. Check the date, the date order and the time zone');
    const written = numberIn(row, at.quantity) || row.refuse(at.quantity, 'has no quantity. Fill it in');
    const size = absolute(written);
    if (size > MAX_SIZE) row.refuse(at.quantity, 'is too large. Check the quantity');
    const marked = markOfWord(row.text(at.open_close));
    const action = actionIn(row, written, marked);
    const contract = contracts.of(row, exchanges.of(row));
    const { price, multiplier } = pricingIn(row, contract);
    const currency = currencyIn(row, contract);
    const hedged =
      row.word(at.hedge_side, positionOfWord, 'long or short') ?? (table.isOneWay ? undefined : action.position);
    const fill: FileFill = {
      line: row.line,
      at: instant,
      assumedOffset: time.offset === undefined ? (time.clock - instant) / 1000 : undefined,
      withoutSeconds: time.hasSeconds ? undefined : true,
      contract,
      quantity: action.isBuy ? size : -size,
      price,
      multiplier,
      fee: undefined,
      executionId: idIn(row, at.external_id) && label(row, at.external_id, 'id', MAX_LABEL_LENGTH),
      mark: marked ?? action.mark,
      positionAfter: at.position_after && positionIn(row, at.position_after),
      realised: at.realised_pnl && exactToMoney(numberIn(row, at.realised_pnl) ?? 0n),
      isRealisedNet,
      hedgeSide: hedged === 'both' ? undefined : hedged,
      account: accountOf(row.text(account)),
      strategy: label(row, at.strategy, 'strategy', MAX_NAME_LENGTH),
      stage: row.word(at.stage, stageOfWord, 'live, paper or backtest'),
      currencies: currenciesOf(currency ?? ''),
      simulation,
    };
    const cost = costs.of(row, { contract, isBuy: action.isBuy, size, price, currency });
    if (cost?.coins && cost.coins >= size)
      row.refuse(at.quantity, 'is no more than the fee. Check the fee and its currency');
    fill.fee = cost?.fee;
    if (cost?.coins) fill.quantity -= cost.coins;
    if (amounts?.areIn(row, currency)) amounts.check(row, fill, contract, size);
    late?.check(row);
    return fill;
  }

  return {
    hasFees: costs.hasFees,
    isNet: () => amounts?.includeFees === true,
    read(row) {
      const place = rows.placeOf(row);
      if (place === 'layout') return undefined;
      return place === 'table' ? (nonFills.reasonFor(row) ?? fillIn(row)) : place;
    },
    finish() {
      const questions = [late, nonFills, costs, amounts].flatMap((part) => part?.questions() ?? []);
      if (questions.length > 0) throw asking(questions);
      return [...nonFills.remarks(), ...costs.remarks(), ...(amounts?.includeFees ? [NET_AMOUNTS] : [])];
    },
  };
}
