// Slack and Mattermost share only three escapes, and Mattermost cannot be told to leave its Markdown off. So other
// markup is parted by an invisible space, or else swapped for a character that looks the same.

const BREAK = '\u200b';
const STAND_INS: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '*': '\u2217',
  '~': '\u223c',
  '`': '\u02cb',
  _: '\uff3f',
};

/** An underscore inside a word formats nothing. */
const SWAPPED = /[&<>*~`]|(?<![a-z\d])_|_(?![a-z\d])/gi;
/** What opens a mention, a hashtag, an escape, a link, an address, an emoji or a formula. */
const OPENERS = /[@#\\]|\](?=[(:[])|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)|\$(?=[^\d\s])/gi;
/** The start of a line that would be a list, a rule, a table or a block of code. */
const BLOCKS = /^(?=[-+=| \t]|\d+[.)]\s)/gm;

/** Text that Slack and Mattermost show as it reads, pinging nobody and formatting nothing. */
export function chatText(text: string): string {
  return text
    .replace(OPENERS, `$&${BREAK}`)
    .replace(BLOCKS, BREAK)
    .replace(SWAPPED, (mark) => STAND_INS[mark] ?? mark);
}
