import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { IconArrowsDiff } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useDialect } from '@/renderer/lib/session';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader, Section } from '@/renderer/ui/layout';
import { PagedList } from '@/renderer/ui/pager';
import { PromptDialog } from '@/renderer/ui/prompt-dialog';
import { useWrite } from '@/renderer/ui/use-write';
import { etdInDays } from '@/shared/api/seller-orders';
import type { CompareGroup } from '@/shared/api/shapes/comparison';
import { formatNumber, formatRupiah } from '@/shared/domain/money';
import { DEFAULT_TIME_LIMIT_DAYS } from '@/shared/domain/orders/order-limits';

function Request({ group }: { group: CompareGroup }): ReactNode {
  const confirm = useWrite('comparisons.confirm', { success: 'Konfirmasi terkirim ke sekolah' });
  const needsEtd = useDialect().needsDeliveryTime;
  const [open, setOpen] = useState(false);
  return (
    <Section
      title={group.schoolName ?? 'Sekolah'}
      aside={
        group.isUsed ? (
          <Badge color="gray">Sudah dipakai sekolah</Badge>
        ) : group.confirmed ? (
          <Badge color="green">Dikonfirmasi</Badge>
        ) : (
          <Badge color="orange">Perlu konfirmasi</Badge>
        )
      }
    >
      <Group justify="space-between" wrap="nowrap">
        <div>
          <Text>
            {group.items
              .map(({ quantity, product }) => `${formatNumber(quantity ?? 0)} × ${product?.name ?? 'Barang'}`)
              .join(', ')}
          </Text>
          <Text c="dimmed">
            Total {formatRupiah(group.grandPrice)}, termasuk ongkos kirim {formatRupiah(group.shippingCost)}
          </Text>
        </div>
        {!group.isUsed && (
          <Button variant={group.confirmed ? 'default' : 'filled'} flex="none" onClick={() => setOpen(true)}>
            {group.confirmed ? 'Ubah' : 'Konfirmasi harga'}
          </Button>
        )}
      </Group>
      {open && (
        <PromptDialog
          title="Konfirmasi perbandingan"
          icon={<IconArrowsDiff size={20} />}
          subtitle="Angka ini menggantikan perkiraan di tabel perbandingan sekolah."
          positiveButtonText="Konfirmasi"
          negativeButtonText="Batal"
          inputs={{
            timeLimit: {
              type: 'number',
              label: 'Waktu pengerjaan (hari)',
              isRequired: true,
              initial: group.timeLimit ?? DEFAULT_TIME_LIMIT_DAYS,
            },
            shippingCost: {
              type: 'currency',
              label: 'Ongkos kirim',
              isRequired: true,
              initial: group.shippingCost,
            },
            shippingEtd: {
              type: 'number',
              label: 'Lama pengiriman (hari)',
              isRequired: needsEtd,
              initial: etdInDays(group.courier?.etd ?? ''),
            },
          }}
          onClose={() => setOpen(false)}
          onSubmit={async ({ shippingEtd, ...terms }, onInvalid) => {
            const { outcome } = await confirm.run(
              { groupId: group.id, etd: String(shippingEtd ?? ''), ...terms },
              { onInvalid },
            );
            setOpen(outcome !== 'done');
          }}
        />
      )}
    </Section>
  );
}

/** The comparisons that a seller's shop is part of. */
export function ComparisonRequestsPage(): ReactNode {
  const params = useListParams();
  const requests = useRead(
    'comparisons.requests',
    { page: params.page },
    { keepPrevious: true, forget: true },
  );
  return (
    <>
      <PageHeader
        title="Perbandingan"
        subtitle="Sekolah sedang membandingkan toko Anda dengan penyedia lain."
      />
      <PagedList
        query={requests}
        params={params}
        noun="perbandingan"
        empty={
          <Empty
            icon={<IconArrowsDiff />}
            title="Belum ada perbandingan"
            description="Permintaan konfirmasi dari sekolah akan tampil di sini."
          />
        }
      >
        {(rows) => (
          <Stack gap="sm">
            {rows.map((group) => (
              <Request key={group.id} group={group} />
            ))}
          </Stack>
        )}
      </PagedList>
    </>
  );
}
