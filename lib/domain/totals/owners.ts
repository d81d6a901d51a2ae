/** Stands for nobody where an address or a query names an owner. */
export const NO_OWNER = 'none';
export const NO_OWNER_NAME = 'No owner';

export function ownerIdIn(reference: string): string | null {
  return reference === NO_OWNER ? null : reference;
}
