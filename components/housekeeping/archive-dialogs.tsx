import type { ReactElement } from 'react';
import { Notice } from '@/components/ui/notice';
import { plural } from '@/lib/domain/wording/format';
import { ChangeDialog } from './change-dialog';
import type { TidyDialogProps } from './tidied';

export function ArchiveDialog(props: TidyDialogProps): ReactElement {
  const active = props.strategies.filter(({ status }) => status === 'active').length;
  return (
    <ChangeDialog {...props} action="Archive" submitLabel="Archive" settingsIn={() => ({ archived: true })}>
      <p>
        An archived strategy leaves the leaderboard and the pickers. It still counts in totals and the desk prior, and
        it comes back if a trade arrives.
      </p>
      {active > 0 && (
        <Notice tone="caution">
          This retires {plural(active, 'active strategy', 'active strategies')}, which goes in the decision log.
        </Notice>
      )}
    </ChangeDialog>
  );
}

export function UnarchiveDialog(props: TidyDialogProps): ReactElement {
  return (
    <ChangeDialog {...props} action="Unarchive" submitLabel="Unarchive" settingsIn={() => ({ archived: false })}>
      <p>A strategy returns to the leaderboard with the status that it has now.</p>
    </ChangeDialog>
  );
}
