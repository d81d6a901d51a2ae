'use client';
import { Ellipsis } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { ROLE_LABELS } from '@/components/ui/labels';
import { Menu } from '@/components/ui/menu';
import { Td } from '@/components/ui/table';
import type { UserView } from '@/lib/contracts/people';
import { EditPersonDialog } from './edit-person-dialog';
import { PersonAccessDialog } from './person-access-dialog';
import { PersonLinkDialog } from './person-link-dialog';

export function PersonRow({ person, isYou }: { person: UserView; isYou: boolean }): ReactElement {
  // The person is held as they were on opening, so that a live update cannot turn Disable into Enable.
  const [open, setOpen] = useState<{ Dialog: typeof EditPersonDialog; person: UserView }>();
  const actions = [
    { label: 'Change name, email or role', Dialog: EditPersonDialog, offered: true },
    { label: 'New password link', Dialog: PersonLinkDialog, offered: !person.disabled },
    { label: person.disabled ? 'Enable' : 'Disable', Dialog: PersonAccessDialog, offered: !isYou },
  ];
  const items = actions
    .filter(({ offered }) => offered)
    .map(({ label, Dialog }) => ({ label, onSelect: () => setOpen({ Dialog, person }) }));
  return (
    <tr>
      <Td className="wrap-anywhere">
        <div className="flex flex-wrap items-center gap-x-2">
          <span className="font-medium">{person.name}</span>
          {isYou && <Badge tone="accent">You</Badge>}
          {person.disabled && <Badge>Disabled</Badge>}
          {!person.disabled && !person.hasPassword && <Badge tone="caution">Invited</Badge>}
        </div>
        <div className="text-[13px] text-muted">{person.email}</div>
      </Td>
      <Td className="whitespace-nowrap">{ROLE_LABELS[person.role]}</Td>
      <Td className="text-right">
        <Menu label={`Actions for ${person.name}`} trigger={<Ellipsis />} items={items} />
        {open && <open.Dialog person={open.person} onClose={() => setOpen(undefined)} />}
      </Td>
    </tr>
  );
}
