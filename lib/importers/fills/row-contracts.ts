import { contractOf, optionContract, type AssetClass, type NamedContract } from '../../domain/fills/contract';
import { futureIn } from '../../domain/fills/contract-spellings';
import type { Exchange } from '../../domain/fills/exchanges';
import { futureTerms, isBareFuture } from '../../domain/fills/point-values';
import { MAX_LABEL_LENGTH } from '../../domain/ledger/trade';
import { DAY_MS } from '../../domain/time/calendar';
import type { Column } from '../header';
import type { ColumnByRole } from '../mapper/columns-by-role';
import { nameOf } from '../mapper/synonyms';
import type { RowReader } from '../row-reader';
import { textOf } from '../table';
import { checkedText } from '../values/checked-text';
import { isMissing } from '../values/words';
import type { FillTable } from './fill-table';
import { assetClassOfWord, rightOfWord } from './fill-words';
import { numberIn, priceIn, roughly, unitIn } from './numbers';

const NAMES_AN_OPTION = /\d.*\b(call|put)\b|\b(call|put)\b.*\d/i;

function classOfQuantity(column: Column | undefined): AssetClass | undefined {
  const name = column ? nameOf(column) : '';
  return /shares/.test(name) ? 'units' : /lots?$|contracts/.test(name) ? 'lots' : undefined;
}

/** Built-in terms are those of one exchange, and do not hold for a namesake that trades in another currency. */
function onItsExchange(contract: NamedContract, exchange: Exchange | undefined): NamedContract {
  const { shape, currency } = contract;
  const isNamesake = shape !== 'pair' && currency && exchange?.currency && exchange.currency !== currency;
  return isNamesake ? { ...contract, pointValue: undefined, currency: undefined } : contract;
}

/** Finds the contract that a row trades, from its symbol and any columns that say more. */
export class RowContracts {
  readonly #byCells = new Map<string, NamedContract>();
  readonly #byKey = new Map<string, NamedContract>();
  readonly #description: Column | undefined;
  readonly #terms: Column[];
  readonly #hasBareFutures: boolean;

  constructor(
    private readonly table: FillTable,
    private readonly at: ColumnByRole,
  ) {
    this.#description = table.header.find('Description', 'Security description');
    this.#terms = [at.asset_class, at.expiry, at.strike, at.put_call].filter((column) => column !== undefined);
    this.#hasBareFutures = table.firstRows.some(({ cells }) => isBareFuture(textOf(cells[at.symbol?.index ?? -1])));
  }

  of(row: RowReader, exchange: Exchange | undefined): NamedContract {
    const description = NAMES_AN_OPTION.test(row.text(this.#description)) ? row.text(this.#description) : '';
    let cells = `${row.text(this.at.symbol)}${description}\n${exchange?.name}`;
    for (const column of this.#terms) cells += `\n${row.text(column)}`;
    const known = this.#byCells.get(cells);
    if (known) return known;

    const named = this.#onItsScale(row, onItsExchange(this.#named(row, description, exchange), exchange));
    if (named.isInverse)
      row.refuse(this.at.symbol, 'is an inverse contract, whose P&L is in the coin. Import its closed trades instead');
    const contract = this.#byKey.get(named.key) ?? named;
    this.#byKey.set(contract.key, contract);
    this.#byCells.set(cells, contract);
    return contract;
  }

  #classOf(row: RowReader, exchange: Exchange | undefined): AssetClass | undefined {
    const { at, table } = this;
    const word = row.text(at.asset_class);
    const stated = assetClassOfWord(word) ?? table.assetClass;
    if (stated || exchange?.isForFutures) return stated ?? 'future';
    // A ticker is taken for a share only while nothing in the file speaks against it.
    return classOfQuantity(at.quantity) ?? (this.#hasBareFutures || !isMissing(word) ? 'lots' : undefined);
  }

  #named(row: RowReader, description: string, exchange: Exchange | undefined): NamedContract {
    const { at, table } = this;
    const symbol =
      checkedText('symbol', row.text(at.symbol), MAX_LABEL_LENGTH) ?? row.refuse(at.symbol, 'is empty. Fill it in');
    const assetClass = this.#classOf(row, exchange);
    const contract = contractOf(symbol, assetClass);
    if (contract.shape === 'option') return contract;
    if (contract.base && contract.base === unitIn(row, at.quantity)) return contractOf(symbol, 'units');
    const described = contractOf(description);
    if (described.shape === 'option') return described;

    const [right, strike] = [rightOfWord(row.text(at.put_call)), numberIn(row, at.strike)];
    if (right && strike && at.expiry) {
      const expiry = Math.floor(row.requiredTime(at.expiry).clock / DAY_MS);
      const terms = { underlying: contract.key, expiry, right, strike: roughly(strike) };
      return optionContract(terms, table.hasUsOptions === true && contract.shape === 'ticker');
    }
    // A symbol with no digit names only what the option is on, so different options would be netted.
    if ((right || strike || assetClass === 'option') && !/\d{3}/.test(symbol))
      row.refuse(at.symbol, 'is an option, but the row lacks its expiry, its strike or whether it is a put or a call');
    const month = row.text(at.expiry);
    if (isMissing(month) || /\d/.test(symbol.slice(-3))) return contract;
    const dated = `${symbol} ${month}`.toUpperCase();
    if (futureIn(dated)) return contractOf(dated, assetClass);
    const pointValue = contract.shape === 'future' ? contract.pointValue : undefined;
    const shape = contract.shape === 'ticker' && assetClass !== 'units' ? 'future' : contract.shape;
    return { ...contract, shape, key: `${contract.key} ${month}`, symbol: `${symbol} ${month}`, pointValue };
  }

  /** A known point value does not hold for a price that is scaled, as 450025 is for 4500.25. */
  #onItsScale(row: RowReader, contract: NamedContract): NamedContract {
    const usual = contract.shape === 'future' && futureTerms(contract.root)?.usualPrices;
    if (!usual) return contract;
    const price = roughly(priceIn(row, this.at.price, contract));
    return price > usual[0] && price < usual[1] ? contract : { ...contract, pointValue: undefined };
  }
}
