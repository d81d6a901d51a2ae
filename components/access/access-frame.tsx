import Image from 'next/image';
import type { ReactElement, ReactNode } from 'react';

/** The frame of the pages that a person sees before they have signed in. */
export function AccessFrame({ children }: { children: ReactNode }): ReactElement {
  return (
    <main className="mx-auto flex min-h-dvh w-full max-w-[26rem] flex-col justify-center gap-6 px-4 pt-8 pb-[12vh]">
      <div className="flex flex-col items-center gap-2 text-center">
        <p className="flex items-center gap-2.5 text-2xl font-semibold tracking-tight">
          <Image src="/icon.svg" alt="" width={32} height={32} unoptimized loading="eager" />
          Edgebook
        </p>
        <p className="text-muted">Which win rates are an edge, and which are luck.</p>
      </div>
      {children}
    </main>
  );
}
