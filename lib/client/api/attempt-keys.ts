interface Attempt {
  form: string;
  /** As JSON. */
  input: string;
  file: Blob | undefined;
  key: string;
}

/** Only the latest is kept. Once the page has written something else, the same input is a new wish and not a retry. */
let unconfirmed: Attempt | undefined;

/** Not `crypto.randomUUID`, which is missing over plain HTTP. */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16)).join('-');
}

/** The Idempotency-Key for a form's input: that of its last try, if that had the same input and has not succeeded. */
export function keyForAttempt(form: string, given: object): string {
  const input = JSON.stringify(given);
  const { file } = given as { file?: Blob };
  if (unconfirmed?.form !== form || unconfirmed.input !== input || unconfirmed.file !== file)
    unconfirmed = { form, input, file, key: newKey() };
  return unconfirmed.key;
}

export function endAttempt(form: string): void {
  if (unconfirmed?.form === form) unconfirmed = undefined;
}
