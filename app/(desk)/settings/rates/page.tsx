import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Exchange rates' };

export { RatesScreen as default } from '@/components/rates/rates-screen';
