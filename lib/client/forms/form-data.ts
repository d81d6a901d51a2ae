export function textIn(form: FormData, name: string): string {
  return String(form.get(name));
}

/** Trimmed, and undefined if that leaves nothing. */
export function optionalTextIn(form: FormData, name: string): string | undefined {
  return textIn(form, name).trim() || undefined;
}
