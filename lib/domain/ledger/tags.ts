import { isStorableText } from '../text';

const MAX_TAG_LENGTH = 100;
/** A real journal can have over twenty on one trade. */
const MAX_TAGS = 50;

/** No tag holds one of these, so any list of tags can be written in one cell and read back. */
const SEPARATOR = /[,;|\r\n]/;

/** The one spelling of a tag, so that "#Late  Entry" and "late entry" are not two. */
export function normalTag(written: string): string {
  return written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^[#\s]+/, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function inOrder(tags: Iterable<string>): string[] {
  return [...new Set(tags)].sort();
}

/** The tags in what someone typed or a cell holds, such as "News; late entry" or "#news #late". */
export function readTags(written: string): string[] {
  const parts = written.normalize('NFKC').split(SEPARATOR);
  const tags = parts.flatMap((part) => (part.trim().startsWith('#') ? part.split(/\s#/) : part));
  return inOrder(tags.map(normalTag).filter(Boolean));
}

/** What is wrong with one trade's tags, which are in their normal form. */
export function tagsProblem(tags: readonly string[]): string | undefined {
  if (tags.length > MAX_TAGS) return `a trade can have at most ${MAX_TAGS} tags`;
  if (tags.includes('')) return 'a tag cannot be empty';
  if (tags.some((tag) => tag.length > MAX_TAG_LENGTH))
    return `a tag cannot be longer than ${MAX_TAG_LENGTH} characters`;
  if (tags.some((tag) => SEPARATOR.test(tag))) return 'a tag cannot hold a comma, a semicolon or a bar';
  return tags.every(isStorableText) ? undefined : 'a tag cannot hold control characters';
}

/** As stored: sorted and joined by commas, so that equal sets are equal texts. */
export function joinTags(tags: Iterable<string>): string | null {
  return inOrder(tags).join(',') || null;
}

export function splitTags(stored: string | null | undefined): string[] {
  return stored ? stored.split(',') : [];
}

export interface TagChange {
  add: readonly string[];
  remove: readonly string[];
}

export function retagged(tags: readonly string[], { add, remove }: TagChange): string[] {
  return inOrder([...tags, ...add]).filter((tag) => !remove.includes(tag));
}

export function tagChange(before: readonly string[], after: readonly string[]): TagChange {
  return { add: after.filter((tag) => !before.includes(tag)), remove: before.filter((tag) => !after.includes(tag)) };
}
