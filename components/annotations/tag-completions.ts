import { normalTag, readTags } from '@/lib/domain/ledger/tags';

const MAX_OFFERED = 8;

/** The whole text, with the tag after its last comma finished in each way that the known tags allow. */
export function completionsOf(typed: string, known: readonly string[]): string[] {
  const finished = /^.*,\s*/.exec(typed)?.[0] ?? '';
  const [begun, given] = [normalTag(typed.slice(finished.length)), readTags(typed)];
  return known
    .filter((tag) => tag.startsWith(begun) && !given.includes(tag))
    .slice(0, MAX_OFFERED)
    .map((tag) => finished + tag);
}
