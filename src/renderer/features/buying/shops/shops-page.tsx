import { SegmentedControl } from '@mantine/core';
import { IconBuildingStore } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAccount } from '@/renderer/lib/session';
import { useListParams, type ListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { Empty } from '@/renderer/ui/empty';
import { FilterSearch } from '@/renderer/ui/filters';
import { PageHeader } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { PagedList } from '@/renderer/ui/pager';
import { ShopGrid } from '../shop-card';

const ALL_SHOPS = { to: '/toko', label: 'Lihat semua toko' };

function AllShops({ params }: { params: ListParams }): ReactNode {
  const shops = useRead('shops.list', { q: params.get('q'), page: params.page });
  return (
    <PagedList
      query={shops}
      params={params}
      noun="toko"
      empty={
        <Empty
          icon={<IconBuildingStore />}
          title="Toko tidak ditemukan"
          description="Coba sebagian dari namanya saja."
          link={ALL_SHOPS}
        />
      }
    >
      {(rows) => <ShopGrid shops={rows} />}
    </PagedList>
  );
}

function FollowedShops(): ReactNode {
  return (
    <Loaded query={useRead('shops.followed', {})}>
      {(follows) =>
        follows.length > 0 ? (
          <ShopGrid shops={follows.map(({ merchant, merchantId }) => merchant ?? merchantId)} />
        ) : (
          <Empty
            icon={<IconBuildingStore />}
            title="Belum ada toko yang diikuti"
            description="Tekan Ikuti di halaman toko langganan Anda."
            link={ALL_SHOPS}
          />
        )
      }
    </Loaded>
  );
}

export function ShopsPage(): ReactNode {
  const params = useListParams();
  const isBuyer = useAccount()?.role === 'buyer';
  const followed = isBuyer && params.get('diikuti') === '1';
  return (
    <>
      <PageHeader title="Toko">
        {!followed && <FilterSearch label="Cari toko" />}
        {isBuyer && (
          <SegmentedControl
            aria-label="Daftar toko"
            value={followed ? '1' : ''}
            onChange={(diikuti) => params.set({ diikuti, q: null })}
            data={[
              { value: '', label: 'Semua' },
              { value: '1', label: 'Diikuti' },
            ]}
          />
        )}
      </PageHeader>
      {followed ? <FollowedShops /> : <AllShops params={params} />}
    </>
  );
}
