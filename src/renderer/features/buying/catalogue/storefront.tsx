import { Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { cataloguePath } from '@/renderer/lib/paths';
import { useRead } from '@/renderer/lib/use-read';
import { Loaded } from '@/renderer/ui/loaded';
import { TextLink } from '@/renderer/ui/presets';
import { ShopGrid } from '../shop-card';
import { BannerSlider } from './banner-slider';
import { Coupons } from './coupons';
import { ProductCarousel } from './product-grid';
import { Recommendations } from './recommendations';

/** The shopping part of the home page. */
export function Storefront(): ReactNode {
  const home = useRead('catalogue.home', {});
  const banners = useRead('catalogue.banners', {}, { quiet: true }).data ?? [];
  const seeAll = <TextLink to={cataloguePath({ sort: 'best_selling' })}>Lihat semua barang</TextLink>;
  return (
    <Loaded query={home} height={420}>
      {({ flashSales, products, promos, merchants }) => (
        <>
          <BannerSlider banners={banners} />
          <Recommendations />
          <ProductCarousel title="Diskon kilat" products={flashSales} />
          <ProductCarousel title="Paling banyak dibeli" products={products} aside={seeAll} />
          <Coupons coupons={promos} />
          {merchants.length > 0 && (
            <section aria-label="Toko pilihan">
              <Title order={2} mb="xs">
                Toko pilihan
              </Title>
              <ShopGrid shops={merchants} />
            </section>
          )}
        </>
      )}
    </Loaded>
  );
}
