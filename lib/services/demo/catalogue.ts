import type { NewStrategy, StrategyChange } from '../../contracts/strategies';
import { seededRandom } from '../../stats/random';
import { toWholeCents, type Spell } from './synthetic-trades';

export const DEMO_PEOPLE = {
  head: { email: 'head@example.com', name: 'Demo head', role: 'head' },
  macro: { email: 'macro@example.com', name: 'Macro trader', role: 'trader' },
  equities: { email: 'equities@example.com', name: 'Equities trader', role: 'trader' },
  options: { email: 'options@example.com', name: 'Options trader', role: 'trader' },
  viewer: { email: 'viewer@example.com', name: 'Demo viewer', role: 'viewer' },
} as const;

interface DemoStrategy extends Pick<NewStrategy, 'name' | 'currency' | 'breakEven'> {
  owner: keyof typeof DEMO_PEOPLE;
  symbol: string;
  /** A variant of the demo's family. */
  isVariant?: boolean;
  /** Another strategy, whose luck it shares. */
  movesWith?: string;
  worstDay?: number;
  drawdownLimit?: number;
  /** What the head changes after the last review. */
  decision?: StrategyChange;
  spells: readonly Spell[];
}

export const DEMO_RATES = [
  { currency: 'EUR', daysAgo: 460, rate: '1.08' },
  { currency: 'EUR', daysAgo: 120, rate: '1.12' },
  { currency: 'GBP', daysAgo: 380, rate: '1.27' },
] as const;

const EVEN = [200, 200] as const;

function coin(name: string, wins: number, losses: number): DemoStrategy {
  return {
    name,
    owner: 'equities',
    symbol: 'SPY',
    spells: [{ record: [wins, losses], payoff: EVEN, daysAgo: [300, 0] }],
  };
}

export const DEMO_FAMILY = { name: 'Moving average cross', worstDay: toWholeCents(600) };

/** Twenty backtests that are each 250 tosses of a fair coin. */
function worthlessVariants(): DemoStrategy[] {
  const random = seededRandom(22);
  const tosses = 250;
  return [5, 10, 15, 20].flatMap((fast) =>
    [50, 75, 100, 150, 200].map((slow): DemoStrategy => {
      const wins = Array.from({ length: tosses }, random).filter((toss) => toss < 0.5).length;
      const spell: Spell = { record: [wins, tosses - wins], payoff: EVEN, daysAgo: [400, 30], stage: 'backtest' };
      return { name: `Cross ${fast}/${slow}`, owner: 'macro', symbol: 'ZN', isVariant: true, spells: [spell] };
    }),
  );
}

/** Out of 200 trades each. NQ's earn 0.4 standard deviations more than the others'. */
const WINS_BY_SYMBOL = { ES: 103, NQ: 141, RTY: 96, YM: 101, NKD: 100 };

// prettier-ignore
export const DEMO_STRATEGIES: readonly DemoStrategy[] = [
  // The lessons: a fair record that proves little, a lucky start, and a thin edge that took long to show.
  { name: 'Gap fade', owner: 'equities', symbol: 'ES', spells: [{ record: [110, 90], payoff: [110, 110], daysAgo: [290, 0] }] },
  { name: 'Earnings drift', owner: 'equities', symbol: 'QQQ', spells: [{ record: [9, 1], payoff: [115, 115], daysAgo: [30, 1] }] },
  { name: 'Closing auction', owner: 'equities', symbol: 'IWM', worstDay: 900, spells: [{ record: [2120, 1880, 31], payoff: [60, 60], daysAgo: [1000, 0] }] },
  { name: 'Carry G10', owner: 'macro', symbol: 'AUDJPY', decision: { worstDay: toWholeCents(2000), reason: 'Agreed with risk' }, spells: [
    { record: [560, 440, 3], payoff: [350, 330], daysAgo: [700, 0] },
    { record: [48, 40], payoff: [350, 330], daysAgo: [790, 701], stage: 'paper' },
    { record: [285, 215], payoff: [350, 330], daysAgo: [1500, 800], stage: 'backtest' },
  ] },

  // Hit rate is not profit.
  { name: 'Trend following', owner: 'macro', symbol: 'CL', worstDay: 1500, spells: [{ record: [148, 272], payoff: [1250, 400], daysAgo: [650, 0] }] },
  { name: 'Breakout 2R', owner: 'macro', symbol: 'GC', breakEven: 0.3333, spells: [{ record: [98, 152], payoff: [500, 250], daysAgo: [400, 1] }] },
  { name: 'Short index puts', owner: 'options', symbol: 'SPX', worstDay: 2500, spells: [{ record: [272, 38], payoff: [150, 1600], daysAgo: [480, 0] }] },
  { name: 'Iron condors', owner: 'options', symbol: 'RUT', spells: [{ record: [118, 22], payoff: [220, 420], daysAgo: [420, 2] }] },

  // Records that changed.
  { name: 'Opening range', owner: 'equities', symbol: 'NQ', worstDay: 2000, spells: [
    { record: [372, 228], payoff: EVEN, daysAgo: [720, 151] },
    { record: [62, 98], payoff: EVEN, daysAgo: [150, 0] },
  ] },
  { name: 'Overfitted reversal', owner: 'equities', symbol: 'DIA', spells: [
    { record: [544, 256], payoff: EVEN, daysAgo: [1100, 260], stage: 'backtest' },
    { record: [86, 94], payoff: EVEN, daysAgo: [250, 0] },
  ] },
  { name: 'News scalping', owner: 'macro', symbol: 'EURUSD', worstDay: 200, spells: [{ record: [252, 348, 12], payoff: [90, 100], daysAgo: [380, 0] }] },
  { name: 'Lunar cycle', owner: 'macro', symbol: 'SI', decision: { archived: true, reason: 'No sign of an edge in 130 trades' }, spells: [{ record: [52, 78], payoff: EVEN, daysAgo: [600, 200] }] },
  { name: 'Merger spreads', owner: 'equities', symbol: 'MNA', spells: [{ record: [49, 33], payoff: [300, 340], daysAgo: [330, 70] }] },

  // No edge at all, and one of them looks good anyway.
  coin('Coin A', 151, 149),
  coin('Coin B', 117, 133),
  coin('Coin C', 70, 50),
  coin('Coin D', 196, 204),
  coin('Coin E', 31, 29),

  // The ordinary run of a desk.
  { name: 'Bund curve', owner: 'macro', symbol: 'FGBL', currency: 'EUR', spells: [{ record: [171, 149, 6], payoff: [280, 270], daysAgo: [460, 0] }] },
  { name: 'Gilt auctions', owner: 'macro', symbol: 'R', currency: 'GBP', decision: { status: 'paused', reason: 'Waiting for the next auction calendar' }, spells: [{ record: [21, 23], payoff: [410, 380], daysAgo: [380, 45] }] },
  { name: 'Pairs', owner: 'equities', symbol: 'XLE', spells: [{ record: [268, 242, 9], payoff: [170, 175], daysAgo: [520, 0] }] },
  { name: 'Morning calls', owner: 'head', symbol: 'ES', spells: [{ record: [192, 128], daysAgo: [470, 0] }] },
  { name: 'Volatility crush', owner: 'options', symbol: 'VIX', spells: [
    { record: [0, 14], daysAgo: [360, 300] },
    { record: [132, 68], payoff: [260, 240], daysAgo: [299, 0] },
  ] },
  { name: 'Calendar spreads', owner: 'options', symbol: 'SPY', spells: [
    { record: [41, 29], payoff: [140, 150], daysAgo: [160, 25], stage: 'paper' },
    { record: [6, 8], payoff: [140, 150], daysAgo: [24, 0] },
  ] },
  { name: 'Dispersion', owner: 'options', symbol: 'SPX', spells: [{ record: [204, 146], payoff: [500, 480], daysAgo: [900, 10], stage: 'backtest' }] },

  // What broke this week.
  { name: 'Gas spreads', owner: 'macro', symbol: 'NG', worstDay: 2500, drawdownLimit: 5000, spells: [
    { record: [104, 86], payoff: [240, 230], daysAgo: [320, 2] },
    { record: [0, 1], payoff: [0, 7000], daysAgo: [1, 1] },
  ] },

  // One slice that is real, and a family in which nothing is.
  { name: 'Index momentum', owner: 'equities', symbol: 'ES', worstDay: 1500, spells: Object.entries(WINS_BY_SYMBOL).map(([symbol, wins], place) => (
    { symbol, record: [wins, 200 - wins], payoff: EVEN, daysAgo: [700 - 20 * place, place], tags: ['news', 'pullback', 'high volume'] }
  )) },
  ...worthlessVariants(),

  // The same bet twice.
  { name: 'Carry EM', owner: 'macro', symbol: 'USDMXN', worstDay: 2000, movesWith: 'Carry G10', spells: [{ record: [515, 485, 3], payoff: [300, 295], daysAgo: [700, 0] }] },

  // One strategy under two names.
  { name: 'Pairs (old sheet)', owner: 'equities', symbol: 'XLE', spells: [{ record: [16, 14], payoff: [170, 175], daysAgo: [560, 521] }] },
];
