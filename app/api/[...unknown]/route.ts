import { DeskError } from '@/lib/domain/errors';
import { errorResponse } from '@/lib/http/error-response';

function unknownRoute(request: Request): Response {
  return errorResponse(new DeskError('not_found', 'There is no such route. /api/v1/openapi.json lists them.'), request);
}

export {
  unknownRoute as DELETE,
  unknownRoute as GET,
  unknownRoute as PATCH,
  unknownRoute as POST,
  unknownRoute as PUT,
};
