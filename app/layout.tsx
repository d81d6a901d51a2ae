import type { Metadata } from 'next';
import type { ReactElement, ReactNode } from 'react';
import { Providers } from '@/components/shell/providers';
import './globals.css';

export const metadata: Metadata = {
  title: { default: 'Edgebook', template: '%s · Edgebook' },
  robots: { index: false },
};

// Every page carries its own script nonce, so none can be rendered ahead of time.
export const dynamic = 'force-dynamic';

export default function RootLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en-GB">
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
