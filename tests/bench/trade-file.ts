import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { seededRandom } from '../../lib/stats/random';
import { scratchFile } from '../support/scratch-databases';

const START = Date.UTC(2021, 0, 1);
const SPAN_SECONDS = 3 * 365 * 86_400;

/** A CSV in time order over unevenly busy strategies. A full one adds external ids and the columns that form positions. */
export async function writeTradeFile(rows: number, strategies: number, columns: 'plain' | 'full', name = 'Imported') {
  const random = seededRandom(rows);
  const time = (seconds: number) => new Date(START + 1000 * Math.floor(seconds)).toISOString().replace('.000', '');
  let cents = 0;
  function* lines() {
    let text = `strategy,closed_at,pnl${columns === 'full' ? ',fees,symbol,side,opened_at,external_id' : ''}\n`;
    for (let row = 0; row < rows; row++) {
      const [closed, amount] = [(row * SPAN_SECONDS) / rows, Math.round(20_000 * (random() - 0.49))];
      cents += amount;
      text += `${name} ${Math.floor((strategies + 1) ** random())},${time(closed)},${(amount / 100).toFixed(2)}`;
      text +=
        columns === 'full'
          ? `,1.24,${row % 3 ? 'ES' : 'NQ'},${row % 2 ? 'long' : 'short'},${time(closed - 600 * random())},T${row}\n`
          : '\n';
      if (text.length < 100_000) continue;
      yield text;
      text = '';
    }
    yield text;
  }
  const path = `${scratchFile()}.csv`;
  await pipeline(lines, createWriteStream(path));
  return { path, rows, netPnl: cents / 100 };
}

/** A CSV of fills with ids, in which each pair is a round trip: the most trades that so many fills can make. */
export async function writeFillFile(fills: number, strategies: number): Promise<TradeFile> {
  const random = seededRandom(fills);
  const time = (row: number) => new Date(START + 1000 * Math.floor((row * SPAN_SECONDS) / fills)).toISOString();
  let cents = 0;
  function* lines() {
    yield 'Strategy,Time,Symbol,Side,Quantity,Price,Commission,Execution ID\n';
    for (let row = 0; row < fills; row += 2) {
      const [strategy, ticks] = [
        `Imported ${Math.floor((strategies + 1) ** random())}`,
        Math.round(40 * (random() - 0.49)),
      ];
      cents += 1250 * ticks - 124;
      yield `${strategy},${time(row)},ESZ4,Buy,1,5000,0.62,F${row}\n${strategy},${time(row + 1)},ESZ4,Sell,1,${5000 + ticks / 4},0.62,F${row + 1}\n`;
    }
  }
  const path = `${scratchFile()}.csv`;
  await pipeline(lines, createWriteStream(path));
  return { path, rows: fills / 2, netPnl: cents / 100 };
}

export type TradeFile = Awaited<ReturnType<typeof writeTradeFile>>;
