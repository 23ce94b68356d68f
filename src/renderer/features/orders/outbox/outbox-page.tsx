import { Badge, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { invoke } from '@/renderer/lib/bridge';
import { orderPath } from '@/renderer/lib/paths';
import { realNow, useActiveId } from '@/renderer/lib/session';
import { useOrdersArea } from '@/renderer/lib/use-order';
import { useOutbox } from '@/renderer/lib/use-outbox';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { showUnsent, withConsent } from '@/renderer/ui/send-write';
import { Caption, TextLink } from '@/renderer/ui/presets';
import { toast } from '@/renderer/ui/toast';
import { useAction } from '@/renderer/ui/use-action';
import { isRecord } from '@/shared/api/answers';
import type { Order } from '@/shared/api/shapes/order';
import type { OutboxEntry } from '@/shared/bridge/outbox';
import { formatDateTime, type Instant } from '@/shared/domain/dates';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { causeOf } from '@/shared/results';
import { FORMS } from './reopen';

const STATES: Record<OutboxEntry['state'], { label: string; color: string }> = {
  waiting: { label: 'Menunggu', color: 'gray' },
  sending: { label: 'Sedang dikirim', color: 'brand' },
  failed: { label: 'Tidak terkirim', color: 'red' },
  unknown: { label: 'Belum pasti', color: 'orange' },
};

const isFuture = (moment: Instant | null): moment is Instant =>
  moment !== null && Date.parse(moment) > realNow().getTime();

async function sendNow(accountId: string, resendId?: number): Promise<void> {
  const { whyNot } = await withConsent((consent) => invoke('outbox.send', { accountId, resendId, consent }));
  if (whyNot) toast.info(whyNot);
}

function summaryOf({ input, files }: OutboxEntry): string {
  const { message, bastItems } = isRecord(input) ? input : {};
  const parts = [
    typeof message === 'string' && `“${message}”`,
    Array.isArray(bastItems) && `${bastItems.length} jenis barang`,
    ...files.map(({ name }) => name),
  ];
  return parts.filter(Boolean).join(' · ');
}

function Entry({ entry, later }: { entry: OutboxEntry; later: OutboxEntry[] }): ReactNode {
  const accountId = useActiveId();
  const navigate = useNavigate();
  const { id: entryId, orderId, operation, state } = entry;
  const { label, leadsTo, action: step } = entry.step;
  const area = useOrdersArea();
  const dropped = leadsTo === null ? [] : later;
  const form = FORMS[operation];
  // A step that is safe to repeat goes back to waiting after a lost answer.
  const mayHaveArrived = state === 'unknown' || (state === 'waiting' && entry.attempted);
  const warnings = [
    mayHaveArrived && 'Percobaan sebelumnya mungkin tetap tercatat di server.',
    dropped.length > 0 &&
      `Langkah sesudahnya ikut keluar dari antrean: ${dropped.map((next) => next.step.label).join(', ')}.`,
  ].filter(Boolean);
  const ask = (title: string, confirmLabel: string, ...sentences: (string | false)[]): Promise<boolean> =>
    askToConfirm({ title, message: sentences.join(' '), confirmLabel, danger: true });

  async function drop(): Promise<void> {
    await invoke('outbox.drop', { accountId, entryId });
    await showUnsent(accountId, orderId);
  }
  /** Once the order has moved on there is no form to return to, and the entry is the only copy. */
  async function hasForm(): Promise<boolean> {
    if (state !== 'failed') return true;
    const { data } = await invoke('api.show', {
      accountId,
      operation: `${area}.details`,
      input: { orderId },
    });
    const { status } = data as Order;
    if (buyerMay(step, status)) return true;
    toast.warning(
      `Tidak dapat diubah lagi pada status “${statusLabel(status)}”. Isinya tetap di sini sampai dibuang.`,
    );
    return false;
  }
  const act = useAction(async (action: 'drop' | 'edit' | 'resend') => {
    if (action === 'drop') {
      if (
        await ask(
          `Buang ${label}?`,
          'Buang',
          `Isinya dihapus dari komputer ini dan tidak dikirim${mayHaveArrived ? ' lagi' : ''}.`,
          ...warnings,
        )
      )
        await drop();
    } else if (action === 'resend') {
      await sendNow(accountId, entryId);
    } else if (
      form &&
      (await hasForm()) &&
      (warnings.length === 0 || (await ask(`Ubah ${label}?`, 'Ubah', ...warnings)))
    ) {
      // The draft first, so that a crash in between loses nothing.
      await form.reopen(accountId, entry, dropped);
      await drop();
      await navigate(orderPath(orderId, form.step));
    }
  });

  const nextTry = [entry.retryAt, entry.notBefore].filter(isFuture).sort().at(-1);
  const busy = state === 'sending' || act.isPending;
  return (
    <Paper component="article" aria-label={`${label} ${entry.orderNo}`} withBorder p="sm">
      <Group wrap="nowrap" align="flex-start">
        <Stack gap={2} flex={1} miw={0}>
          <Group gap="xs">
            <Text fw={600}>{label}</Text>
            <TextLink to={orderPath(orderId)}>{entry.orderNo}</TextLink>
            <Badge color={STATES[state].color}>{STATES[state].label}</Badge>
          </Group>
          <Text lineClamp={state === 'failed' ? undefined : 2} style={{ overflowWrap: 'anywhere' }}>
            {summaryOf(entry)}
          </Text>
          {entry.message !== null && (
            <Text c={state === 'waiting' ? 'dimmed' : 'red'}>{causeOf({ message: entry.message })}</Text>
          )}
          <Caption>
            Disimpan {formatDateTime(entry.queuedAt)}
            {state === 'waiting' && nextTry && ` · Dicoba lagi ${formatDateTime(nextTry)}`}
          </Caption>
        </Stack>
        <Group gap="xs" flex="none">
          <Button variant="subtle" color="gray" size="xs" disabled={busy} onClick={() => act.mutate('drop')}>
            Buang
          </Button>
          {form && (
            <Button variant="default" size="xs" disabled={busy} onClick={() => act.mutate('edit')}>
              Ubah
            </Button>
          )}
          {(state === 'failed' || state === 'unknown') && (
            <Button variant="default" size="xs" disabled={busy} onClick={() => act.mutate('resend')}>
              Kirim ulang
            </Button>
          )}
        </Group>
      </Group>
    </Paper>
  );
}

export function OutboxPage(): ReactNode {
  const accountId = useActiveId();
  const outbox = useOutbox();
  const send = useAction(() => sendNow(accountId));
  return (
    <Stack maw={900} gap={0}>
      <PageHeader
        title="Antrean kirim"
        subtitle="Dikirim sendiri begitu tersambung, selama aplikasi berjalan dan akun ini masuk."
      >
        {!!outbox.data?.length && (
          <Button loading={send.isPending} onClick={() => send.mutate()}>
            Kirim sekarang
          </Button>
        )}
      </PageHeader>
      <Loaded query={outbox}>
        {(entries) =>
          entries.length === 0 ? (
            <Empty
              icon={<IconSend />}
              title="Tidak ada yang menunggu"
              description="Langkah yang Anda simpan saat tidak terhubung akan tampil di sini."
            />
          ) : (
            <Stack gap="xs">
              {entries.map((entry) => (
                <Entry
                  key={entry.id}
                  entry={entry}
                  later={entries.filter(({ id, orderId }) => orderId === entry.orderId && id > entry.id)}
                />
              ))}
            </Stack>
          )
        }
      </Loaded>
    </Stack>
  );
}
