import { setFlagsFromString } from 'node:v8';

/** Keeps memory near what is in use. Left alone, V8 lets a server's or an export's garbage quadruple its heap. */
export function tuneHeap(): void {
  setFlagsFromString('--heap-growing-percent=50');
  // Some figures are cached and most are not, and V8 would take them all for long-lived since one function makes both.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
