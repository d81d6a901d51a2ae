'use client';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Empty, Loaded } from '@/components/ui/states';
import { Table, Th } from '@/components/ui/table';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { can } from '@/lib/domain/permissions';
import { AddPersonDialog } from './add-person-dialog';
import { PersonRow } from './person-row';
import { Roles } from './roles';

export function People(): ReactElement {
  const { user } = useSession();
  return (
    <>
      {can(user, 'managePeople') ? (
        <Roster yourId={user.id} />
      ) : (
        <Card flush>
          <Empty title="Only a desk head manages people">
            Ask one to add someone, change a role or reset a password.
          </Empty>
        </Card>
      )}
      <Roles />
    </>
  );
}

function Roster({ yourId }: { yourId: string }): ReactElement {
  const people = useRead('GET /api/v1/users', {});
  const [adding, setAdding] = useState(false);
  return (
    <Card
      flush
      title="People"
      description="There is no open sign-up: everyone is added by a desk head."
      actions={
        <Button onClick={() => setAdding(true)}>
          <Plus />
          Add a person
        </Button>
      }
    >
      <Loaded query={people}>
        {({ users }) => (
          <Table label="People">
            <thead>
              <tr>
                <Th>Person</Th>
                <Th>Role</Th>
                <Th>
                  <span className="sr-only">Actions</span>
                </Th>
              </tr>
            </thead>
            <tbody>
              {users.map((person) => (
                <PersonRow key={person.id} person={person} isYou={person.id === yourId} />
              ))}
            </tbody>
          </Table>
        )}
      </Loaded>
      {adding && <AddPersonDialog onClose={() => setAdding(false)} />}
    </Card>
  );
}
