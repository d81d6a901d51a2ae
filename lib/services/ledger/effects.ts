import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/entries';
import { DAY_MS } from '../../domain/calendar';
import { outcomeOf, type ChangeKind, type Entry } from '../../domain/trade';
import type { PendingTallies } from './pending-tallies';

const LATE_AFTER_MS = 3 * DAY_MS;

interface Effect extends RecordId {
  changeId: number;
  trades: number;
  lossesTurned: number;
  reversedId: number | null;
  addedId: number | null;
  breakEven: number;
  winsBefore: number;
  lossesBefore: number;
  winsAfter: number;
  lossesAfter: number;
}

interface Posted {
  reverse?: Entry;
  add?: Entry;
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
        const after = this.tallies.current(effect);
        effect.winsAfter = Math.max(effect.winsAfter + after.wins - before.wins, 0);
        effect.lossesAfter = Math.max(effect.lossesAfter + after.losses - before.losses, 0);
        // Taking out a position's losing part turns it too, though no single trade has changed sign.
        if (effect.winsAfter > effect.winsBefore && effect.lossesAfter < effect.lossesBefore) effect.lossesTurned ||= 1;
      }
    };
  }

  async save(db: Queries): Promise<void> {
    if (this.#effects.size > 0) await db.effect.createMany({ data: [...this.#effects.values()] });
  }

  #outcomeOf(entry: Entry | undefined): string | undefined {
    return entry && outcomeOf(entry, this.tallies.strategyOf(entry).scratchBand);
  }

  #effectOn(entry: Entry, changeId: number, { reverse, add }: Posted): Effect {
    const { strategyId, stage } = entry;
    const key = `${changeId} ${strategyId} ${stage}`;
    let effect = this.#effects.get(key);
    if (!effect) {
      const { wins, losses } = this.tallies.current(entry);
      const { breakEven } = this.tallies.strategyOf(entry);
      const counts = { winsBefore: wins, lossesBefore: losses, winsAfter: wins, lossesAfter: losses };
      effect = {
        changeId,
        strategyId,
        stage,
        trades: 0,
        lossesTurned: 0,
        reversedId: reverse?.id ?? null,
        addedId: add?.id ?? null,
        breakEven,
        ...counts,
      };
      this.#effects.set(key, effect);
    }
    return effect;
  }
}
