/** Four sums at once, since the processor can add them side by side. Sizing spends most of its time here. */
export function dot(x: Float64Array, y: Float64Array): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let at = 0;
  for (; at + 3 < x.length; at += 4) {
    a += (x[at] as number) * (y[at] as number);
    b += (x[at + 1] as number) * (y[at + 1] as number);
    c += (x[at + 2] as number) * (y[at + 2] as number);
    d += (x[at + 3] as number) * (y[at + 3] as number);
  }
  for (; at < x.length; at++) a += (x[at] as number) * (y[at] as number);
  return a + b + c + d;
}

/** Adds `times` × `x` to `sum`, in place. */
export function addMultiple(sum: Float64Array, times: number, x: Float64Array): void {
  for (let at = 0; at < x.length; at++) sum[at] = (sum[at] as number) + times * (x[at] as number);
}
