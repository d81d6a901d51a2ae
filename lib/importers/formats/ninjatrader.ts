import type { Format, Reading } from '../format';
import { headerIn, type Header } from '../header';
import { textOf, type Row } from '../table';
import { sideOfWord } from '../values/words';
import { readTime } from '../values/written-time';
import { inEnglish, rowsUnder, RunningTotal } from './listing';
import { DisplayUnit } from './ninjatrader-unit';

/** English, then French, Spanish and Portuguese. */
const NAMES = {
  number: ['Trade number', 'Trade-#', "Numéro d'ordre", 'Número de trade', 'Núm. Neg.'],
  symbol: ['Instrument', 'Instrumento', 'Ativo'],
  account: ['Account', 'Compte', 'Cuenta', 'Conta'],
  strategy: ['Strategy', 'Stratégie', 'Estrategia'],
  side: ['Market pos.', 'Pos. marché.', 'Mercado pos.', 'Pos mercado.'],
  opened: ['Entry time', "Heure d'entrée", 'Tiempo de entrada', 'Hora entrada'],
  closed: ['Exit time', 'Heure de sortie', 'Tiempo de salida', 'Hora saída'],
  profit: ['Profit', 'Ganancias'],
  running: ['Cum. net profit', 'Cum. profit', 'Bénéfice net cumulé', 'Con ganancia neto', 'Acu lucro líquido'],
};
const FEES = /^(commission|comision|corretagem|(clearing|exchange|ip|nfa)fee|(taxa|tarifa|frais).*)$/;

const DEFAULT_GRID =
  'Trade number,Instrument,Account,Strategy,Market pos.,Qty,Entry price,Exit price,Entry time,Exit time,' +
  'Entry name,Exit name,Profit,Cum. net profit,Commission';

function isNamed(header: Header): boolean {
  return [NAMES.side, NAMES.closed, NAMES.profit].every((names) => header.find(...names));
}

/** Every language has the same columns in the same order, unless the user has moved them. */
function isDefaultGrid(header: Header, first: Row | undefined): boolean {
  const cells = first?.cells.map(textOf) ?? [];
  const [number, , , , side = '', , , , opened = '', closed = '', , , profit, running] = cells;
  const hasExcursions = header.has('MAE', 'MFE', 'ETD') && (header.find('MAE')?.index ?? 0) >= 15;
  const startsItsTotal = cells.length >= 19 && number === '1' && Boolean(profit) && profit === running;
  return (
    [opened, closed].every((time) => time.includes(':') && readTime(time)) &&
    (hasExcursions || (startsItsTotal && sideOfWord(side) !== undefined))
  );
}

function open(head: readonly Row[]): Reading | undefined {
  const written = headerIn(head, (header, next) => isNamed(header) || isDefaultGrid(header, next));
  if (!written) return undefined;
  const header = isNamed(written) ? written : inEnglish(written.row, DEFAULT_GRID);
  const [side, closed, profit, running] = [NAMES.side, NAMES.closed, NAMES.profit, NAMES.running].map((names) =>
    header.find(...names),
  );
  // Translations change between versions. If the columns are in their default order, an unknown one is found by
  // position.
  const unmoved = side?.index === 4 && closed?.index === 9 ? inEnglish(written.row, DEFAULT_GRID) : undefined;
  const [number, symbol, account, strategy, opened] = [
    NAMES.number,
    NAMES.symbol,
    NAMES.account,
    NAMES.strategy,
    NAMES.opened,
  ].map((names) => header.find(...names) ?? unmoved?.find(...names));
  const feeColumns = header.all(FEES);
  const unit = new DisplayUnit(header, profit);
  const total = new RunningTotal();

  return {
    hasFees: true,
    pointByDefault: true,
    ownTotal: () => total.last,
    finish: () => unit.finish(),
    read: rowsUnder(written, closed, (row) => {
      const pnl = unit.profitIn(row);
      const trade = {
        closedAt: row.requiredTime(closed),
        openedAt: row.time(opened),
        pnl,
        fees: feeColumns.length > 0 ? row.sum(feeColumns) : undefined,
        strategy: row.text(strategy),
        account: row.text(account),
        symbol: row.text(symbol),
        side: row.word(side, sideOfWord, 'long or short'),
      };
      total.note(row.text(number), row.amount(running));
      return trade;
    }),
  };
}

export const ninjaTrader: Format = { name: 'NinjaTrader', open };
