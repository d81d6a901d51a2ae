'use client';
import { useState, type ComponentProps, type ComponentType, type ReactElement } from 'react';
import { Menu } from '@/components/ui/menu';
import { useSession } from '@/lib/client/api/use-session';
import type { Standing } from '@/lib/contracts/standings';
import { can } from '@/lib/domain/permissions';
import { ArchiveDialog, UnarchiveDialog } from './archive-dialogs';
import { DeleteDialog } from './delete-dialog';
import { GroupDialog } from './group-dialog';
import { MergeDialog } from './merge-dialog';
import { OwnerDialog } from './owner-dialog';
import { StatusDialog } from './status-dialog';
import { tradesIn, type TidyDialogProps } from './tidied';
import { WorstDaysDialog } from './worst-days-dialog';

interface TidyMenuProps
  extends Omit<TidyDialogProps, 'onClose'>, Pick<ComponentProps<typeof Menu>, 'label' | 'trigger'> {
  /** Also offers what a strategy's own page has other buttons for. */
  withSettings?: boolean;
}

export function TidyMenu({
  strategies,
  withSettings = false,
  onDone,
  label,
  trigger,
}: TidyMenuProps): ReactElement | null {
  const { user } = useSession();
  // The strategies are held as they were on opening, so that a live update cannot change what is confirmed.
  const [open, setOpen] = useState<{ Dialog: ComponentType<TidyDialogProps>; strategies: readonly Standing[] }>();
  const tidies = can(user, 'tidyStrategies');
  const deletes = strategies.every((each) => can(user, 'deleteStrategy', each));
  const groups = strategies.every((each) => can(user, 'keepFamily', each)) && strategies.some(({ family }) => !family);
  const items = [
    { label: 'Group into a family', Dialog: GroupDialog, offered: groups && withSettings },
    { label: 'Set owner', Dialog: OwnerDialog, offered: tidies && withSettings },
    { label: 'Set status', Dialog: StatusDialog, offered: tidies && withSettings },
    { label: 'Set worst day', Dialog: WorstDaysDialog, offered: tidies && withSettings },
    { label: 'Archive', Dialog: ArchiveDialog, offered: tidies && strategies.some(({ archived }) => !archived) },
    { label: 'Unarchive', Dialog: UnarchiveDialog, offered: tidies && strategies.some(({ archived }) => archived) },
    { label: 'Merge into another', Dialog: MergeDialog, offered: tidies && strategies.length === 1 },
    { label: 'Delete', Dialog: DeleteDialog, offered: deletes && strategies.some((each) => tradesIn(each) === 0) },
  ]
    .filter(({ offered }) => offered)
    .map(({ label, Dialog }) => ({ label, onSelect: () => setOpen({ Dialog, strategies }) }));
  if (items.length === 0) return null;
  const close = (): void => setOpen(undefined);
  return (
    <>
      <Menu label={label} trigger={trigger} look={{}} items={items} />
      {open && (
        <open.Dialog
          strategies={open.strategies}
          onClose={close}
          onDone={(outcome) => {
            close();
            onDone(outcome);
          }}
        />
      )}
    </>
  );
}
