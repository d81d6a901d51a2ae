interface Wrapped {
  code?: unknown;
  originalCode?: string;
  cause?: Wrapped;
  meta?: { driverAdapterError?: Wrapped };
}

/** The driver's own code, such as `SQLITE_BUSY`, from under Prisma's wrappers. */
export function driverCodeOf(error: unknown): string | undefined {
  const wrapped = error as Wrapped | undefined;
  const code = (wrapped?.meta?.driverAdapterError ?? wrapped)?.cause?.originalCode ?? wrapped?.code;
  return typeof code === 'string' ? code : undefined;
}
