import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Desk settings' };

export { DeskSettings as default } from '@/components/settings/desk-settings';
