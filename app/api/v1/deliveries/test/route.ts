import { endpoint } from '@/lib/http/endpoint';
import { sendTest } from '@/lib/services/delivery/send-test';

export const POST = endpoint('POST /api/v1/deliveries/test', ({ actor }) => sendTest(actor));
