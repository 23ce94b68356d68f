import { Button, Group, Stack, Table, Text } from '@mantine/core';
import { IconMessages } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { cartNegotiationPath, orderPath } from '@/renderer/lib/paths';
import { serverNow, useAccount } from '@/renderer/lib/session';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { DataTable } from '@/renderer/ui/data-table';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader } from '@/renderer/ui/layout';
import { PagedList } from '@/renderer/ui/pager';
import { Pictured } from '@/renderer/ui/picture';
import { ButtonLink, Caption } from '@/renderer/ui/presets';
import { waitingOffers, type Negotiation } from '@/shared/api/shapes/negotiation';
import { fixesQuantity } from '@/shared/domain/buying/negotiation';
import { formatDayAgo } from '@/shared/domain/dates';
import { formatNumber, formatRupiah } from '@/shared/domain/money';
import { PlaySchoolButton } from '../../practice/play-school-button';
import { NegotiationBadge } from './negotiation-badge';
import { NegotiationHistory } from './negotiation-history';
import { OffersDialog } from './offers-dialog';
import { SellerAnswer } from './seller-answer';

function NextStep({ negotiation, isSeller }: { negotiation: Negotiation; isSeller: boolean }): ReactNode {
  const { state, orderId, cartId } = negotiation;
  if (isSeller && state === 'waiting_seller') return <SellerAnswer negotiation={negotiation} />;
  const inCart = !isSeller && cartId !== null && fixesQuantity(state);
  const to = orderId !== null ? orderPath(orderId) : inCart ? cartNegotiationPath(cartId) : null;
  const isMyTurn = !isSeller && state === 'responded';
  return (
    to !== null && (
      <ButtonLink to={to} size="xs" variant={isMyTurn ? 'filled' : 'default'}>
        {isMyTurn ? 'Jawab' : orderId === null ? 'Buka di keranjang' : 'Buka pesanan'}
      </ButtonLink>
    )
  );
}

function Row({ negotiation, isSeller }: { negotiation: Negotiation; isSeller: boolean }): ReactNode {
  const { product, school, merchantName, quantity, listedPrice, agreedPrice, state, updatedAt } = negotiation;
  return (
    <Table.Tr>
      <Table.Td miw={220}>
        <Pictured image={product?.image} size={44}>
          <Text fw={600}>{product?.name ?? 'Barang'}</Text>
          <Text size="xs">{isSeller ? school?.name : merchantName}</Text>
          <Caption>
            {quantity !== null && `${formatNumber(quantity)} ${product?.unit ?? ''} × `}
            {formatRupiah(listedPrice)}
          </Caption>
        </Pictured>
      </Table.Td>
      <Table.Td>
        <NegotiationHistory negotiation={negotiation} />
      </Table.Td>
      <Table.Td>
        <Stack gap={2} align="flex-start">
          <NegotiationBadge state={state} />
          <Caption style={{ whiteSpace: 'nowrap' }}>
            {agreedPrice !== null && `${formatRupiah(agreedPrice)} · `}
            {formatDayAgo(updatedAt, serverNow())}
          </Caption>
        </Stack>
      </Table.Td>
      <Table.Td ta="right">
        <NextStep negotiation={negotiation} isSeller={isSeller} />
      </Table.Td>
    </Table.Tr>
  );
}

/** The school's list and the seller's inbox. */
export function NegotiationsPage(): ReactNode {
  const isSeller = useAccount()?.role === 'seller';
  const params = useListParams();
  const list = useRead(
    isSeller ? 'negotiations.inbox' : 'negotiations.list',
    { page: params.page },
    { forget: true },
  );
  const [answering, setAnswering] = useState<Negotiation[] | null>(null);
  const together = isSeller ? waitingOffers(list.data?.rows ?? []).filter((offers) => offers.length > 1) : [];
  const none = isSeller
    ? { description: 'Tawaran harga dari sekolah akan tampil di sini.' }
    : { description: 'Mulai lewat Nego harga di keranjang.', link: { to: '/cart', label: 'Buka keranjang' } };
  return (
    <>
      <PageHeader title="Negosiasi" subtitle="Semua harga per satuan, dan termasuk pajak jika kena pajak.">
        {isSeller && <PlaySchoolButton schoolName={list.data?.rows[0]?.school?.name} />}
      </PageHeader>
      {together.length > 0 && (
        <Group gap="xs" mb="sm">
          {together.map((offers) => (
            <Button key={offers[0]?.id} variant="light" onClick={() => setAnswering(offers)}>
              Jawab {offers.length} tawaran {offers[0]?.school?.name}
            </Button>
          ))}
        </Group>
      )}
      {answering && <OffersDialog offers={answering} onClose={() => setAnswering(null)} />}
      <PagedList
        framed
        query={list}
        params={params}
        noun="negosiasi"
        empty={<Empty icon={<IconMessages />} title="Belum ada negosiasi" {...none} />}
      >
        {(rows) => (
          <DataTable
            verticalSpacing={8}
            head={['Barang', 'Riwayat', 'Status', { title: 'Tindakan', ta: 'right' }]}
          >
            {rows.map((negotiation) => (
              <Row key={negotiation.id} negotiation={negotiation} isSeller={isSeller} />
            ))}
          </DataTable>
        )}
      </PagedList>
    </>
  );
}
