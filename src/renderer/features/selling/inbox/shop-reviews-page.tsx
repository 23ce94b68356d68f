import { Paper, SegmentedControl, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { optionsOf } from '@/renderer/lib/options';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useMerchantId } from '@/renderer/lib/use-own-shop';
import { useRead } from '@/renderer/lib/use-read';
import { FilterSelect } from '@/renderer/ui/filters';
import { PageHeader } from '@/renderer/ui/layout';
import { ReviewList } from '../../buying/catalogue/review-list';

const SORTS = [
  { value: 'latest', label: 'Terbaru' },
  { value: 'lowest', label: 'Nilai terendah' },
  { value: 'highest', label: 'Nilai tertinggi' },
] as const;

export function ShopReviewsPage(): ReactNode {
  const params = useListParams();
  const ofShop = params.get('tentang') === 'toko';
  const sort = SORTS.find(({ value }) => value === params.get('urut'))?.value ?? 'latest';
  const input = { merchantId: useMerchantId(), page: params.page };
  const ofProducts = useRead('shopInbox.productReviews', { ...input, sort }, { enabled: !ofShop });
  const own = useRead('shops.reviews', input, { enabled: ofShop });
  return (
    <Stack maw={900} gap={0}>
      <PageHeader title="Ulasan">
        {!ofShop && <FilterSelect name="urut" label="Urutan" w={170} data={SORTS} value={sort} />}
        <SegmentedControl
          aria-label="Ulasan tentang"
          value={ofShop ? 'toko' : 'produk'}
          onChange={(tentang) => params.set({ tentang })}
          data={optionsOf({ produk: 'Produk', toko: 'Toko' })}
        />
      </PageHeader>
      <Paper withBorder p="md">
        <ReviewList query={ofShop ? own : ofProducts} params={params} />
      </Paper>
    </Stack>
  );
}
