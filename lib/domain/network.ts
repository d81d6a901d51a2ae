/** Whoever has one IPv6 address usually has its whole /64, so that counts as one address. */
export function networkOf(address: string): string {
  const host = URL.parse(`http://[${address}]`)?.hostname.slice(1, -1);
  // An IPv4 address may come written as IPv6.
  if (!host || host.startsWith('::ffff:')) return address.replace(/^::ffff:/i, '');
  const [before = [], after = []] = host.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(8 - before.length - after.length).fill('0');
  return `${[...before, ...zeros, ...after].slice(0, 4).join(':')}::/64`;
}
