import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Notifications' };

export { Notifications as default } from '@/components/settings/notifications';
