import { Anchor, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDateTime } from '@/shared/domain/dates';
import { useServer } from '../../lib/session';
import { useRead } from '../../lib/use-read';

interface MailboxProps {
  /** With it, only what went to this address or number is shown. */
  to?: string | null;
  onLink?: (link: string) => void;
}

/** The latest message that the practice marketplace would have sent. It shows nothing on a real backend. */
export function Mailbox({ to, onLink }: MailboxProps): ReactNode {
  const { practice } = useServer();
  const mail = useRead('practice.mailbox', {}, { enabled: practice, forget: true, quiet: true });
  const latest = mail.isFetchedAfterMount
    ? mail.data?.find((message) => !to || message.to?.toLowerCase() === to.toLowerCase())
    : undefined;
  if (!practice || !mail.isFetchedAfterMount) return null;
  return (
    <Paper
      component="section"
      aria-label="Kotak surat latihan"
      withBorder
      p="sm"
      bg="var(--mantine-color-yellow-light)"
    >
      <Stack gap={2}>
        <Group justify="space-between">
          <Text fw={600}>Kotak surat latihan</Text>
          <Text size="xs">{latest && formatDateTime(latest.createdAt)}</Text>
        </Group>
        {latest ? (
          <>
            <Text size="xs">
              Untuk {latest.to}: {latest.subject}
            </Text>
            <Text>{latest.body}</Text>
            {latest.link !== null && onLink && (
              <Anchor
                component="button"
                type="button"
                ta="left"
                underline="always"
                c="inherit"
                onClick={() => onLink(latest.link ?? '')}
              >
                Buka tautannya
              </Anchor>
            )}
          </>
        ) : (
          <Text>Tidak ada pesan untuk {to}. Mode Latihan hanya mengirim ke akun yang dikenalnya.</Text>
        )}
      </Stack>
    </Paper>
  );
}
