/** Tabs and line breaks are text. Other control characters could drive a terminal, and PostgreSQL refuses NUL. */
export function isStorableText(text: string): boolean {
  return !/[^\P{Cc}\t\r\n]|\p{Cs}/u.test(text);
}
