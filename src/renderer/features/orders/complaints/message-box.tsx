import { Button, Group, Textarea } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Loaded } from '@/renderer/ui/loaded';
import { useDraft, type Draft } from '@/renderer/ui/use-draft';
import { REQUIRED } from '@/shared/api/inputs';
import { MAX_COMPLAINT_MESSAGE } from '@/shared/domain/orders/order-changes';

export const typedMessage = z.object({ message: z.string() });
export const complaintDraftKey = (orderId: string): string => `complaint.v1:${orderId}`;

interface MessageBoxProps {
  orderId: string;
  /** The text to start from when there is no draft. */
  proposed: string;
  button: string;
  /** Resolves with whether it was sent. Until then the text stays. */
  onSend: (message: string) => Promise<boolean>;
}

function Form({
  proposed,
  button,
  onSend,
  draft,
}: MessageBoxProps & { draft: Draft<z.infer<typeof typedMessage>> }): ReactNode {
  const form = useForm({
    initialValues: draft.saved.data ?? { message: proposed },
    validate: { message: isNotEmpty(REQUIRED) },
    onValuesChange: (values) => draft.save(values.message === '' ? null : values),
  });
  const submit = form.onSubmit(async ({ message }) => {
    if (await onSend(message)) form.setValues({ message: '' });
  });
  return (
    <form onSubmit={submit}>
      <Textarea
        label="Tulis Pesan Anda"
        rows={3}
        readOnly={form.submitting}
        maxLength={MAX_COMPLAINT_MESSAGE}
        {...form.getInputProps('message')}
      />
      <Group justify="flex-end" mt="xs">
        <Button type="submit" loading={form.submitting}>
          {button}
        </Button>
      </Group>
    </form>
  );
}

export function MessageBox(props: MessageBoxProps): ReactNode {
  const draft = useDraft(complaintDraftKey(props.orderId), typedMessage);
  return (
    <Loaded query={draft.saved} height={120}>
      {() => <Form {...props} draft={draft} />}
    </Loaded>
  );
}
