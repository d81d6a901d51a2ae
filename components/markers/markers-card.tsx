'use client';
import { useQueryStates } from 'nuqs';
import { useState, type ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { Loaded } from '@/components/ui/states';
import { Timeline, TimelineStep } from '@/components/ui/timeline';
import { markerParams } from '@/lib/client/addresses/strategy-params';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { MarkerView } from '@/lib/contracts/markers';
import type { Standing } from '@/lib/contracts/standings';
import { can } from '@/lib/domain/permissions';
import { plural } from '@/lib/domain/wording/format';
import { formatDate } from '@/lib/domain/wording/format-time';
import { BeforeAndSince } from './before-and-since';
import { AddMarkerDialog, RemoveMarkerDialog } from './marker-dialogs';

interface MarkerListProps {
  standing: Standing;
  markers: readonly MarkerView[];
  onRemove?: (marker: MarkerView) => void;
}

function MarkerList({ standing, markers, onRemove }: MarkerListProps): ReactElement {
  const [params, setParams] = useQueryStates(markerParams);
  const chosen = markers.find(({ id }) => id === params.marker) ?? markers.at(-1);
  if (!chosen)
    return (
      <p className="px-4 pb-4 text-muted">
        None is marked. Mark the day that its rules change, to see the record before and since.
      </p>
    );
  return (
    <div className="grid gap-x-4 lg:grid-cols-[2fr_3fr]">
      <div className="flex min-w-0 flex-col gap-3 px-4 pb-4">
        <Timeline label="Rule changes">
          {markers.toReversed().map((marker) => (
            <TimelineStep key={marker.id} by={marker}>
              <div className="flex flex-wrap items-center gap-x-2">
                <p className="mr-auto font-medium">
                  From {formatDate(marker.date)}{' '}
                  {marker.hindsight && (
                    <Badge tone="caution">Hindsight: set {plural(marker.daysLate, 'day')} later</Badge>
                  )}
                </p>
                {marker !== chosen && (
                  <Button size="small" tone="quiet" onClick={() => void setParams({ marker: marker.id })}>
                    Split here
                  </Button>
                )}
                {onRemove && (
                  <Button
                    size="small"
                    tone="quiet"
                    className="print:hidden"
                    aria-label={`Remove the marker of ${formatDate(marker.date)}`}
                    onClick={() => onRemove(marker)}
                  >
                    Remove
                  </Button>
                )}
              </div>
            </TimelineStep>
          ))}
        </Timeline>
        {chosen.hindsight && (
          <Notice tone="caution">
            The marker of {formatDate(chosen.date)} was set {plural(chosen.daysLate, 'day')} later, with the results
            known. That is hindsight: a date picked afterwards can flatter what follows it.
          </Notice>
        )}
      </div>
      <div className="min-w-0">
        <BeforeAndSince key={chosen.id} standing={standing} date={chosen.date} />
      </div>
    </div>
  );
}

/** With no marker, it takes room only for those who may add one. */
export function MarkersCard({ standing }: { standing: Standing }): ReactElement | null {
  const query = useRead('GET /api/v1/strategies/{id}/markers', { params: { id: standing.id } });
  const mayMark = can(useSession().user, 'describeStrategy', standing);
  const [dialog, setDialog] = useState<'add' | MarkerView | null>(null);
  const hasMarkers = Boolean(query.data?.markers.length);
  if (!query.error && !hasMarkers && !(mayMark && query.data)) return null;
  const common = { strategyId: standing.id, onClose: () => setDialog(null) };
  return (
    <Card
      flush
      title="Rules changed"
      description={
        hasMarkers &&
        'The whole record is what is ranked, so a marker cannot bury losses. These figures cover all dates.'
      }
      actions={
        mayMark && (
          <Button size="small" onClick={() => setDialog('add')}>
            Mark a rule change
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {({ markers }) => (
          <MarkerList standing={standing} markers={markers} onRemove={mayMark ? setDialog : undefined} />
        )}
      </Loaded>
      {dialog === 'add' ? (
        <AddMarkerDialog {...common} />
      ) : (
        dialog && <RemoveMarkerDialog {...common} marker={dialog} />
      )}
    </Card>
  );
}
