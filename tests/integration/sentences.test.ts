import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { cautionsFor, describeAnswer, describeLuck } from '../../components/compare/compare-wording';
import { contendersOf, type Contender } from '../../components/compare/contenders';
import { answerSentence, countingNotes } from '../../components/strategy/answer-wording';
import { describeCurves, describePriors, weightSentence } from '../../components/strategy/maths-wording';
import { hurdleNote, SOURCE_NOTES, sourceOf } from '../../components/verdict/hurdle-wording';
import { outlookSentence } from '../../components/verdict/outlook-wording';
import type { Standing } from '../../lib/contracts/standings';
import { database, setDatabase } from '../../lib/db/database';
import { openDatabase } from '../../lib/db/connection/open';
import { DAY_MS } from '../../lib/domain/time/calendar';
import { FLAG_WORDS } from '../../lib/domain/wording/flag-words';
import { judge } from '../../lib/domain/judging/verdict';
import { seededRandom, shuffled } from '../../lib/stats/random';
import { person, type Person } from '../support/api';
import { expectTrue, numberIn, prints, type Claim } from '../support/claims';
import { freshDatabaseUrl } from '../support/database';
import { addStrategy, decide, importDays } from '../support/desk';
import { decayScore, isWin, largestFall, payoffsOf, runningTotals, sum, type Decided } from '../support/method';
import { anyRecord, type GeneratedRecord } from '../unit/generated-records';
import { criteria, recordOf, run, times, type Result } from '../unit/records';

const TODAY = Date.parse('2025-08-31');
const dateOf = (daysAgo: number) => new Date(TODAY - daysAgo * DAY_MS).toISOString().slice(0, 10);

function plain(results: Result[], settings: Partial<GeneratedRecord> = {}): GeneratedRecord {
  const days = results.map((result) => [result]);
  return { cycle: days, days, scratchBand: 0, pinned: null, worstDay: null, status: 'active', ...settings };
}

/** Shapes that chance seldom makes. */
const AWKWARD = [
  plain([...times(30, 10), -290]),
  plain([...times(30, -10), 290]),
  plain([...times(300, 10), -4000, ...times(330, 4)], { scratchBand: 4 }),
  plain([...run(30, 10, 5, -5), ...times(40, -4)], { scratchBand: 4, pinned: 0.5 }),
  plain([...run(20, 15, 'win', 'loss'), ...run(2, 2, 5, -90)]),
  plain([...run(150, 100, 'win', 'loss'), ...run(60, 40, 1, -4)]),
  plain([...times(11, 5), 400]),
  plain([...run(35, 5), ...run(30, 10), ...run(5, 45)]),
  plain(run(6, 4)),
  plain(run(6, 4)),
  plain([0]),
  plain([]),
  plain([...times(300, 10), -4000, 'win']),
];

const random = seededRandom(2025);
const records = [...AWKWARD, ...times(220, 0).map(() => anyRecord(random))];
/** Days since its last trade. */
const idleOf = (index: number) => (index % 7 === 6 ? 50 : 0);

/** A standing, and the trades that it was worked out from. */
function factsOf(standing: Standing, [oldest, newest]: number[]) {
  const [record, idle] = [records[standing.id - 1], idleOf(standing.id - 1)];
  const ageOf = (index: number) => idle + record.days.length - 1 - index;
  const days = record.days.filter((_, index) => ageOf(index) <= oldest && ageOf(index) >= newest);
  const decidedIn = (some: Result[][]) =>
    some
      .flat()
      .filter((each): each is Decided =>
        typeof each === 'number' ? Math.abs(each) > record.scratchBand : each !== 'scratch',
      );
  const amountsIn = (results: Result[]) => results.filter((each) => typeof each === 'number');
  const [amounts, decided] = [amountsIn(days.flat()), decidedIn(days)];
  return {
    ...standing,
    record,
    idle,
    days,
    amounts,
    decided,
    wholeRecord: decidedIn(record.days),
    own: payoffsOf(decided),
    net: sum(amounts),
    missing: days.flat().length - amounts.length,
    dailyNets: days.map((day) => sum(amountsIn(day))).filter(Boolean),
    endsWithLastDay: newest <= idle,
    lastDate: dateOf(Math.max(idle, newest)),
  };
}
type Facts = ReturnType<typeof factsOf>;

let head: Person;
const cases: Facts[] = [];

beforeAll(async () => {
  vi.setSystemTime(TODAY + 0.75 * DAY_MS);
  setDatabase(await openDatabase(await freshDatabaseUrl()));
  head = await person('head');
  for (const [index, { days, scratchBand, pinned, worstDay, status }] of records.entries()) {
    const settings = { scratchBand: String(scratchBand), breakEven: pinned, worstDay: worstDay?.toString() };
    const strategy = await addStrategy(head, `S${index}`, settings);
    if (days.length > 0) await importDays(head, strategy.name, days, dateOf(idleOf(index) + days.length - 1));
    if (status !== 'active') await decide(head, strategy, status);
  }
  for (const ages of [
    [999, 0],
    [39, 0],
    [999, 62],
    [80, 20],
  ]) {
    for (const breakEven of ['own', 'even'] as const) {
      const query = { from: dateOf(ages[0]), to: dateOf(ages[1]), breakEven, limit: 1000 };
      const { strategies } = await head.call('GET /api/v1/leaderboard', { query });
      cases.push(...strategies.map((standing) => factsOf(standing, ages)));
    }
  }
}, 180_000);

afterAll(async () => {
  vi.useRealTimers();
  await database().close();
});

const show = (facts: Facts) =>
  `${facts.name}, ${facts.wins}-${facts.losses}-${facts.scratches}, ${facts.missing} unpriced, net ${facts.net}, ${facts.verdict} on ${facts.basis}, evidence ${facts.evidenceFor} and ${facts.evidenceAgainst}, ${facts.breakEvenFrom} break-even ${facts.breakEven}, P(edge) ${facts.sceptical.pEdge}`;
const check = (say: (facts: Facts) => string | null, claims: Claim<Facts>[]) => expectTrue(cases, say, claims, show);

const strongest = ({ evidenceFor, evidenceAgainst }: Facts) => Math.max(evidenceFor!, evidenceAgainst!);
const observed = ({ basis, dailyNets, decided }: Facts) => (basis === 'profit' ? dailyNets : decided).length;
/** How far the raw rate is above the break-even that the verdict uses, whichever is on show. */
const margin = ({ own, record }: Facts) => own.w / (own.w + own.l) - (record.pinned ?? own.t);

describe('on generated records', () => {
  it('the reason for a verdict agrees with the record', () => {
    check(
      ({ why }) => why,
      [
        [
          /^It has (\S+) (trading day|decided trade)s?.* needs 30/,
          (facts, count, unit) =>
            numberIn(count) === observed(facts) &&
            observed(facts) < 30 &&
            (unit === 'trading day') === (facts.basis === 'profit'),
        ],
        [
          /^Over (\S+) (trading days|decided trades)/,
          (facts, count, unit) =>
            numberIn(count) === observed(facts) &&
            observed(facts) >= 30 &&
            (unit === 'trading days') === (facts.basis === 'profit'),
        ],
        [/luck explains the record/, (facts) => facts.verdict === 'unproven' && strongest(facts) < 1.5],
        [
          /that it makes money/,
          (facts) => facts.net > 0 && facts.pProfitable! > 0.5 && strongest(facts) === facts.evidenceFor,
        ],
        [
          /that it loses money/,
          (facts) => facts.net < 0 && facts.pProfitable! < 0.5 && strongest(facts) === facts.evidenceAgainst,
        ],
        [/beats break-even/, (facts) => margin(facts) > 0],
        [/below break-even/, (facts) => margin(facts) < 0],
        [
          /is ([\d,.]+) to 1/,
          (facts, odds) =>
            numberIn(odds) > 1 && numberIn(odds) <= strongest(facts) && strongest(facts) < 1.1 * numberIn(odds),
        ],
        [/short of the 20 to 1/, (facts) => strongest(facts) < 20 && facts.verdict === 'unproven'],
        [/past the 20 to 1/, (facts) => strongest(facts) >= 20 && facts.verdict !== 'unproven'],
        [/to 1, past the 20/, (facts) => strongest(facts) >= 21],
        [/declares its worst day/, ({ record, verdict }) => record.worstDay === null && verdict === 'needs-limit'],
        [
          /But (\S+) trades? ha\w+ no amount/,
          ({ missing, verdict }, count) => numberIn(count) === missing && verdict === 'needs-amounts',
        ],
        [/take the verdict away/, ({ verdict }) => verdict === 'edge'],
        [/No trade has an amount/, ({ amounts }) => amounts.length === 0],
        [/Most trades have no amount/, ({ amounts, missing }) => amounts.length > 0 && missing > amounts.length],
      ],
    );
  });

  it('the answer agrees with the record and the verdict', () => {
    check(answerSentence, [
      [/No live trades yet/, ({ record }) => record.days.length === 0],
      [/No live trades in this date range/, ({ record, days }) => record.days.length > 0 && days.length === 0],
      [/No wins or losses yet/, ({ decided }) => decided.length === 0],
      [/has won (\S+) of ([\d,]*\d)/, ({ own }, won, of) => numberIn(won) === own.w && numberIn(of) === own.w + own.l],
      [/has (made|lost) (\S+) USD/, ({ net }, verb, size) => net === (verb === 'made' ? 1 : -1) * numberIn(size)],
      [/has broken even/, ({ net }) => net === 0],
      [/over (\S+) trades?,/, ({ amounts, missing }, count) => missing === 0 && numberIn(count) === amounts.length],
      [
        /over the (\S+) trades? with an amount/,
        ({ amounts, missing }, count) => missing > 0 && numberIn(count) === amounts.length,
      ],
      [
        /has (\w+) .* more than luck explains/,
        (facts, verb) => facts.evidenceFor! >= 20 && (verb === 'won' ? margin(facts) > 0 : verb === 'made'),
      ],
      [
        /has (\w+) .* (more|fewer) than bad luck/,
        (facts, verb, than) =>
          facts.evidenceAgainst! >= 20 && (than === 'fewer' ? verb === 'won' && margin(facts) < 0 : verb === 'lost'),
      ],
      [/no declared worst day/, ({ record }) => record.worstDay === null],
      [/missing amounts/, ({ missing }) => missing > 0],
      [/luck has not been ruled out/, (facts) => observed(facts) >= 30 && strongest(facts) < 20],
      [/too early/, (facts) => observed(facts) < 30],
    ]);
    check(
      (facts) => countingNotes(facts).join(' '),
      [
        [
          /(\S+) scratch(?:es)? counts? as neither/,
          ({ days, decided }, count) => numberIn(count) === days.flat().length - decided.length,
        ],
        [/leaves out (\S+) trade/, ({ missing }, count) => numberIn(count) === missing],
      ],
    );
  });

  it('each flag means what it says', () => {
    check(
      ({ flags }) => flags.map((flag) => `${FLAG_WORDS[flag].label}: ${FLAG_WORDS[flag].meaning}`).join(' '),
      [
        [
          /Wins more often, loses money: It wins more often than it loses, yet its net P&L is below zero/,
          ({ own, net }) => own.w > own.l && net < 0,
        ],
        [
          /Loses more often, makes money: It loses more often than it wins, yet its net P&L is above zero/,
          ({ own, net }) => own.w < own.l && net > 0,
        ],
        [/had its worst day so far/, ({ wholeRecord, idle }) => !wholeRecord.every(isWin) && idle < 7],
        [/recent hit rate has run well below/, ({ wholeRecord }) => decayScore(wholeRecord.map(isWin)) >= 5],
        [
          /lost more in one day than/,
          ({ dailyNets, record }) => -Math.min(...dailyNets) > (record.worstDay ?? Infinity),
        ],
        [
          /above 95% under one prior and not the other/,
          ({ flat, sceptical }) => (flat.pEdge - 0.95) * (sceptical.pEdge - 0.95) < 0,
        ],
        [
          /It is active, but as of today has had no trade/,
          ({ record, idle }) => record.status === 'active' && idle >= 7,
        ],
      ],
    );
  });

  it('the note on break-even explains the figures, and is there wherever they seem to disagree', () => {
    const isOwn = ({ breakEvenFrom }: Facts) => breakEvenFrom === 'own';
    check(hurdleNote, [
      [/No loss has an amount/, (facts) => isOwn(facts) && facts.own.hasNoLoss],
      [
        /cannot pass what ten straight wins/,
        ({ sceptical, flat }) => sceptical.pEdge < 0.830908 && flat.pEdge <= 1 - 2 ** -11,
      ],
      [/^It has lost money/, ({ net, missing }) => net < 0 && missing === 0],
      [/taken as average it has lost money/, ({ own, missing }) => own.hasLost && missing > 0],
      [/wins and losses add up to a loss/, ({ own, net }) => own.hasLost && net >= 0],
      [/held at 50%\./, ({ flat, sceptical }) => flat.pEdge === 0.5 && sceptical.pEdge === 0.5],
      [
        /held at 50% under the (flat|sceptical) prior/,
        (facts, prior) => facts[prior as 'flat'].pEdge === 0.5 && facts.flat.pEdge !== facts.sceptical.pEdge,
      ],
      [/measured against (\S+%)/, (facts, rate) => !isOwn(facts) && prints(rate, facts.record.pinned ?? 0.5)],
      [
        /against (\S+), but .* break even at (\S+%) before smoothing/,
        (facts, used, implied) => {
          const [win, loss] = [Number(facts.averageWin), Number(facts.averageLoss)];
          const isOnTheOtherSide = (facts.rawHitRate! - loss / (win + loss)) * (facts.sceptical.pEdge - 0.5) < 0;
          return prints(implied, loss / (win + loss)) && numberIn(used) !== numberIn(implied) && isOnTheOtherSide;
        },
      ],
      [
        /verdict uses the break-even of its own payoffs/,
        ({ own, record, basis }) => own.isOwn && record.pinned === null && basis === 'hit-rate',
      ],
    ]);
    const atOdds = cases.filter(({ why, rawHitRate, breakEven }) =>
      why.includes(rawHitRate! > breakEven ? 'below break-even' : 'beats break-even'),
    );
    expect(atOdds).not.toEqual([]);
    expect(atOdds.filter((facts) => hurdleNote(facts) === null).map(show)).toEqual([]);
  });

  it('break-even is said to come from payoffs only where a win and a loss have an amount', () => {
    const hasBoth = ({ decided }: Facts) =>
      new Set(decided.filter((each) => typeof each === 'number').map(isWin)).size === 2;
    check(
      (facts) => SOURCE_NOTES[sourceOf(facts)],
      [
        [/own payoffs/, hasBoth],
        [/taken as even/, ({ breakEven, record }) => breakEven === 0.5 && record.pinned === null],
        [/Pinned/, ({ record }) => record.pinned !== null],
      ],
    );
  });

  it("the curves' caption gives the doubt about break-even wherever there is some", () => {
    check(describeCurves, [
      [/right of break-even\.$/, ({ unevenness }) => unevenness < 1.001],
      [
        /grey band, (\S+) to (\S+%)/,
        ({ breakEven: t, own, decided }, low, high) => {
          const reach = 1.96 * Math.sqrt((own.k - 1) / (decided.length * t * (1 - t)));
          const rateAt = (shift: number) => 1 / (1 + ((1 - t) / t) * Math.exp(-shift));
          return prints(low, rateAt(-reach)) && prints(high, rateAt(reach));
        },
      ],
    ]);
  });

  it('the maths adds up', () => {
    check(describePriors, [
      [
        /starts from (\S+) imaginary/,
        ({ sceptical, decided }, count) =>
          Math.abs((sceptical.a + sceptical.b - decided.length) / numberIn(count) - 1) < 0.005,
      ],
      [
        /at the break-even rate of (\S+%)/,
        ({ breakEvenFrom, own, record }, rate) =>
          prints(rate, breakEvenFrom === 'own' ? own.t : (record.pinned ?? 0.5)),
      ],
      [
        /fewer than the usual 100, as uneven sizes/,
        ({ sceptical, decided }) =>
          new Set(decided.map((each) => Math.abs(Number(each))).filter(Boolean)).size > 1 &&
          sceptical.a + sceptical.b < 100 + decided.length,
      ],
      [
        /counts the (\S+) wins and losses as ([\d,]+)/,
        ({ decided, own }, count, worth) =>
          numberIn(count) === decided.length &&
          numberIn(worth) > 0 &&
          Math.abs(numberIn(worth) - decided.length / own.k) <= 0.5,
      ],
    ]);
    check(weightSentence, [
      [/With no win or loss/, ({ decided }) => decided.length === 0],
      [
        /of (\S+) puts (\S+) of .* record’s (\S+), and (\S+) on .* prior’s (\S+%)/,
        ({ sceptical, own, breakEven }, ...printed) => {
          const [shrunk, onRecord, raw, onPrior, centre] = printed.map((text) => numberIn(text) / 100);
          const addsUp =
            Math.abs(onRecord * raw + onPrior * centre - shrunk) < 0.002 && Math.abs(onRecord + onPrior - 1) < 0.0011;
          return (
            addsUp &&
            prints(printed[0], sceptical.mean) &&
            prints(printed[2], own.w / (own.w + own.l)) &&
            prints(printed[4], breakEven)
          );
        },
      ],
    ]);
  });

  it('the outlook is only for a record that can grow, and agrees with the sentence before it', () => {
    const weeksIn = { week: 1, month: 365.25 / 84, year: 365.25 / 7 };
    const weeksFor = ({ record, outlook }: Facts) =>
      outlook!.trades / ((7 * record.days.flat().length) / record.days.length);
    check(outlookSentence, [
      [
        /If it went on/,
        ({ record, verdict, endsWithLastDay }) =>
          record.status === 'active' && verdict === 'unproven' && endsWithLastDay,
      ],
      [/it makes money/, ({ net, why }) => net > 0 && !why.includes('loses money')],
      [/it loses money/, ({ net, why }) => net < 0 && !why.includes('makes money')],
      [/beats break-even/, (facts) => margin(facts) > 0],
      [/below break-even/, (facts) => margin(facts) < 0],
      [/about (\S+) more trade/, ({ outlook }, count) => Math.abs(numberIn(count) / outlook!.trades - 1) <= 0.05],
      [/current pace/, ({ idle }) => idle === 0],
      [
        /some (\d+) (week|month|year)s/,
        (facts, count, unit) => {
          const expected = weeksFor(facts) / weeksIn[unit as keyof typeof weeksIn];
          return Math.abs(Number(count) - expected) <= 0.5 + 0.1 * expected;
        },
      ],
      [/a week or so/, (facts) => weeksFor(facts) < 1.7],
      [/over 10 years/, (facts) => weeksFor(facts) > 9 * weeksIn.year],
    ]);
  });

  it('really repeating the days as often as the outlook says brings its verdict, and a tenth less does not', () => {
    const projected = cases.filter(
      ({ outlook, breakEvenFrom, own }) =>
        outlook && outlook.trades < 20_000 && (breakEvenFrom !== 'even' || !own.isOwn),
    );
    expect(projected.length).toBeGreaterThan(80);
    for (const facts of projected) {
      const { record, days, outlook } = facts;
      const cycle = days.length === record.days.length ? record.cycle : days;
      function sideAfter(cycles: number) {
        const longer = recordOf([...days, ...times(cycles, cycle).flat()], record.scratchBand);
        const { verdict } = judge(longer, criteria(record.worstDay, record.pinned));
        return verdict.startsWith('needs-') ? 'edge' : verdict;
      }
      const needed = outlook!.trades / cycle.flat().length;
      const found = [sideAfter(Math.floor(0.9 * needed)), sideAfter(Math.ceil(needed))];
      expect.soft(found, `${show(facts)}: ${outlook!.trades} more`).toEqual(['unproven', outlook!.towards]);
    }
  });

  it('maximum drawdown and the last trade are those of the trades in the range', () => {
    for (const facts of cases) {
      expect(Number(facts.maxDrawdown), show(facts)).toBe(largestFall(runningTotals(facts.amounts)));
      expect(facts.lastTradeAt?.slice(0, 10), show(facts)).toBe(facts.days.length > 0 ? facts.lastDate : undefined);
    }
  });

  it('maximum drawdown is at least the fall of the curve below it', async () => {
    for (const { id, maxDrawdown } of cases.slice(0, records.length)) {
      const { pnl } = await head.call('GET /api/v1/strategies/{id}/path', { params: { id } });
      expect(Number(maxDrawdown)).toBeGreaterThanOrEqual(largestFall([0, ...pnl.map(({ total }) => Number(total))]));
    }
  });

  it("a comparison's answer agrees with its table", async () => {
    const ids = records.map((_, index) => index + 1);
    const groups = [
      [9, 10],
      [11, 12],
      [12, 1],
      [11, 2, 4],
      ...times(60, 0).map((_, count) => shuffled(ids, random).slice(0, 2 + (count % 2))),
    ];
    const comparisons: Contender[][] = [];
    for (const group of groups)
      for (const breakEven of ['own', 'even'] as const)
        comparisons.push(
          contendersOf(
            await head.call('GET /api/v1/compare', { query: { ids: group.join(), breakEven } }),
            'sceptical',
          ),
        );

    const tried = (all: Contender[]) =>
      all.filter(({ wins, losses }) => wins + losses > 0).sort((x, y) => y.pBest! - x.pBest!);
    const leader = (all: Contender[]) => tried(all)[0];
    const showAll = (all: Contender[]) =>
      all.map(({ name, wins, losses, netPnl, pBest }) => `${name} ${wins}-${losses} ${netPnl} ${pBest}`).join('; ');
    expectTrue(
      comparisons,
      describeAnswer,
      [
        [/nothing to compare/, (all) => tried(all).length < 2],
        [
          /^Nothing separates .* is (\S+%)/,
          (all, chance) =>
            tried(all)
              .slice(0, 2)
              .every(({ pBest }) => prints(chance, pBest!)),
        ],
        [
          /^(S\d+) .*? (\S+%)/,
          (all, name, chance) =>
            tried(all).length > 1 && name === leader(all).name && prints(chance, leader(all).pBest!),
        ],
        [/the (better|best) edge/, (all, word) => (word === 'better') === (tried(all).length === 2)],
        [/edge for its risk|come out ahead/, (all) => tried(all).some(({ breakEvenFrom }) => breakEvenFrom === 'own')],
        [
          /wins? (more|most) often/,
          (all, word) =>
            (word === 'more') === (tried(all).length === 2) &&
            tried(all).every(({ breakEven, unevenness }) => breakEven === leader(all).breakEven && unevenness === 1),
        ],
        [/hit rate for its break-even/, (all) => tried(all).some(({ breakEvenFrom }) => breakEvenFrom === 'pinned')],
        [/on wins alone/, (all) => leader(all).averageLoss === null],
        [/no edge of its own/, (all) => leader(all).sceptical.pEdge <= 0.5],
        [/very probably/, (all) => leader(all).pBest! > 0.95 && leader(all).sceptical.pEdge > 0.5],
        [
          /against (\S+) for (S\d+), but the records do not settle it/,
          (all, chance, name) =>
            leader(all).pBest! <= 0.95 && name === tried(all)[1].name && prints(chance, tried(all)[1].pBest!),
        ],
      ],
      showAll,
    );
    expectTrue(
      comparisons,
      (all) => cautionsFor(all, 'sceptical').join(' '),
      [
        [
          /^(.*) ha\w+ no win or loss/,
          (all, names) =>
            names.match(/S\d+/g)!.join() ===
            all
              .filter((one) => !tried(all).includes(one) && one.pBest === null)
              .map(({ name }) => name)
              .join(),
        ],
      ],
      showAll,
    );
  });

  it('the count of convincing records is that of the leaderboard', async () => {
    const decided = cases.slice(0, records.length).filter(({ decided }) => decided.length > 0);
    const convincing = decided.filter(({ sceptical }) => sceptical.pEdge > 0.95);
    expect(describeLuck(await head.call('GET /api/v1/shrinkage'))).toContain(
      `${convincing.length} of these ${decided.length} have a P(edge) above 95%`,
    );
  });
});
