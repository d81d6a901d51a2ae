import type { ReactElement, ReactNode } from 'react';

interface AccessCardProps {
  title: string;
  description?: ReactNode;
  children: ReactNode;
}

export function AccessCard({ title, description, children }: AccessCardProps): ReactElement {
  return (
    <div className="flex flex-col gap-4 rounded-xl border border-line bg-surface p-5 sm:p-6 [&_[type=submit]]:grow">
      <div>
        <h1 className="text-base font-semibold">{title}</h1>
        {description && <p className="mt-0.5 text-muted">{description}</p>}
      </div>
      {children}
    </div>
  );
}
