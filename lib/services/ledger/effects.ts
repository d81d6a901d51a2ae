import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import { DAY_MS } from '../../domain/time/calendar';
import { LARGE_SUMS, TALLY_COUNTS, type Tally } from '../../domain/tallies/tally';
import { outcomeOf, type ChangeKind, type Entry } from '../../domain/ledger/trade';
import { snapshotOf } from '../standings/snapshot';
import type { PendingTallies } from './pending-tallies';

const LATE_AFTER_MS = 3 * DAY_MS;

interface Effect extends RecordId {
  changeId: number;
  trades: number;
  lossesTurned: number;
  reversedId: number | null;
  addedId: number | null;
  before: Tally;
  after: Tally;
}

interface Posted {
  reverse?: Entry;
  add?: Entry;
}

/** Adds the difference between two tallies. Only net P&L may end below zero. */
function addDifference(sum: Tally, from: Tally, to: Tally): void {
  for (const name of TALLY_COUNTS) sum[name] = Math.max(sum[name] + to[name] - from[name], 0);
  for (const name of LARGE_SUMS) {
    sum[name] += to[name] - from[name];
    if (name !== 'netPnl' && sum[name] < 0n) sum[name] = 0n;
  }
}

/** Notes what each amendment and late entry did to a record, for the review. Afterwards it could not be told. */
export class Effects {
  readonly #effects = new Map<string, Effect>();

  constructor(private readonly tallies: PendingTallies) {}

  /** Call it before the postings are counted, and the function that it returns afterwards. */
  watch(changeId: number, kind: ChangeKind, postings: readonly Posted[], now: number): () => void {
    const touched = new Set<Effect>();
    for (const posting of postings) {
      const { reverse, add } = posting;
      const isLate = kind === 'log' && add?.stage === 'live' && now - add.closedAt > LATE_AFTER_MS;
      if (!reverse && !isLate) continue;
      const effects = new Set(
        [reverse, add].flatMap((entry) => (entry ? this.#effectOn(entry, changeId, posting) : [])),
      );
      for (const effect of effects) {
        effect.trades++;
        touched.add(effect);
        if (effects.size === 1 && this.#outcomeOf(reverse) === 'loss' && this.#outcomeOf(add) === 'win')
          effect.lossesTurned++;
      }
    }
    const started = [...touched].map((effect) => ({ effect, before: this.tallies.current(effect) }));
    return () => {
      for (const { effect, before } of started) {
        // By differences, since a long import adds new trades between its batches of corrections.
        addDifference(effect.after, before, this.tallies.current(effect));
        // Taking out a position's losing part turns it too, though no single trade has changed sign.
        if (effect.after.wins > effect.before.wins && effect.after.losses < effect.before.losses)
          effect.lossesTurned ||= 1;
      }
    };
  }

  async save(db: Queries): Promise<void> {
    const data = [...this.#effects.values()].map(({ before, after, ...effect }) => {
      const strategy = this.tallies.strategyOf(effect);
      const [was, now] = [snapshotOf(before, strategy), snapshotOf(after, strategy)];
      return {
        ...effect,
        breakEven: was.breakEven,
        winsBefore: was.wins,
        lossesBefore: was.losses,
        pEdgeBefore: was.sceptical.pEdge,
        winsAfter: now.wins,
        lossesAfter: now.losses,
        pEdgeAfter: now.sceptical.pEdge,
      };
    });
    if (data.length > 0) await db.effect.createMany({ data });
  }

  #outcomeOf(entry: Entry | undefined): string | undefined {
    return entry && outcomeOf(entry, this.tallies.strategyOf(entry).scratchBand);
  }

  #effectOn(entry: Entry, changeId: number, { reverse, add }: Posted): Effect {
    const { strategyId, stage } = entry;
    const key = `${changeId} ${strategyId} ${stage}`;
    let effect = this.#effects.get(key);
    if (!effect) {
      effect = {
        changeId,
        strategyId,
        stage,
        trades: 0,
        lossesTurned: 0,
        reversedId: reverse?.id ?? null,
        addedId: add?.id ?? null,
        before: this.tallies.current(entry),
        after: this.tallies.current(entry),
      };
      this.#effects.set(key, effect);
    }
    return effect;
  }
}
