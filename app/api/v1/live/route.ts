import { endpoint } from '@/lib/http/endpoint';
import { liveStream } from '@/lib/http/live-stream';

export const GET = endpoint('GET /api/v1/live', ({ request }) => liveStream(request));
