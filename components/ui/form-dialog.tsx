import type { ComponentProps, ReactElement } from 'react';
import { Dialog } from './dialog';
import { Form } from './form';

type FormDialogProps = Pick<ComponentProps<typeof Dialog>, 'title' | 'description' | 'wide' | 'onClose'> &
  Omit<ComponentProps<typeof Form>, 'onCancel'>;

/** A dialog that holds one form. With no fields, it asks for confirmation. */
export function FormDialog({ title, description, wide, onClose, ...form }: FormDialogProps): ReactElement {
  return (
    <Dialog title={title} description={description} wide={wide} onClose={onClose}>
      <Form {...form} onCancel={onClose} />
    </Dialog>
  );
}
