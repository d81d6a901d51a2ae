/** Text that a spreadsheet would run as a formula, or that already looks guarded against it. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** An apostrophe in front keeps a user's text as text. */
export function toSpreadsheetText(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function fromSpreadsheetText(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
