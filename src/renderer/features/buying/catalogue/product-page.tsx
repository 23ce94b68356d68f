import { Button, Stack } from '@mantine/core';
import { IconSearchOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { failureOf } from '@/renderer/lib/bridge';
import { withQuery, idInReference } from '@/renderer/lib/paths';
import { useLocalPage } from '@/renderer/lib/use-local-page';
import { useRead } from '@/renderer/lib/use-read';
import { AfterFirstPaint } from '@/renderer/ui/after-first-paint';
import { Empty } from '@/renderer/ui/empty';
import { Columns, PageHeader, Section, useOneColumn } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { ButtonLink } from '@/renderer/ui/presets';
import type { Product } from '@/shared/api/shapes/product';
import { ShopCard } from '../shop-card';
import { BuyBox } from './buy-box';
import { Description } from './description';
import { Discussions } from './discussions';
import { PackageList } from './packages';
import { ProductCarousel } from './product-grid';
import { ProductSummary } from './product-summary';
import { useCountVisit } from './recommendations';
import { ReviewList } from './review-list';
import { useSmoothScroll } from './use-smooth-scroll';

/** Some backends tell of a flash sale only when asked. */
function useWithFlashSale(product: Product): Product {
  const { prices } = product;
  const { data: sale, dataUpdatedAt } = useRead(
    'catalogue.flashSale',
    { productId: product.id },
    { enabled: prices?.flashPrice === null, quiet: true },
  );
  const isRunning = sale?.price != null && (sale.endsAt === null || Date.parse(sale.endsAt) > dataUpdatedAt);
  return prices && isRunning
    ? { ...product, prices: { ...prices, flashPrice: sale.price }, flashSaleEndsAt: sale.endsAt }
    : product;
}

function Seller({ merchantId }: { merchantId: string }): ReactNode {
  const shop = useRead('shops.details', { merchantId }, { quiet: true }).data;
  const packages = useRead('catalogue.packages', { merchantId }, { quiet: true }).data ?? [];
  return (
    <>
      {shop && <ShopCard shop={shop} />}
      {packages.length > 0 && (
        <Section title="Paket dari toko ini">
          <PackageList packages={packages} />
        </Section>
      )}
    </>
  );
}

function ProductDetails({ listed }: { listed: Product }): ReactNode {
  const product = useWithFlashSale(listed);
  const productId = product.id;
  const reviewPage = useLocalPage();
  const reviews = useRead('catalogue.reviews', { productId, page: reviewPage.page });
  const others = useRead('catalogue.fromSameShop', { productId }, { quiet: true }).data ?? [];
  const [reviewsRef, toReviews] = useSmoothScroll();
  const [questionsRef, toQuestions] = useSmoothScroll();
  const oneColumn = useOneColumn();
  useCountVisit(product);

  return (
    <>
      <PageHeader
        title={product.name}
        subtitle={product.merchantName}
        parent={{ to: '/katalog', label: 'Katalog' }}
      >
        <Button variant="subtle" onClick={toReviews}>
          Lihat ulasan
        </Button>
        <Button variant="subtle" onClick={toQuestions}>
          Lihat tanya jawab
        </Button>
        {product.isbn && (
          <ButtonLink to={withQuery('/buku', { isbn: product.isbn })} variant="default">
            Cek kelayakan buku
          </ButtonLink>
        )}
      </PageHeader>
      <Stack gap="lg">
        <Columns
          side={
            <>
              {!oneColumn && <BuyBox product={product} />}
              {product.merchantId !== null && <Seller merchantId={product.merchantId} />}
            </>
          }
        >
          <ProductSummary product={product} />
          {/* In one column, the side comes after a description of any length. */}
          {oneColumn && <BuyBox product={product} />}
          <Section title="Deskripsi">
            <Description text={product.description ?? 'Penjual belum menulis deskripsi.'} />
          </Section>
        </Columns>
        <AfterFirstPaint>
          <div ref={reviewsRef}>
            <Section title="Ulasan">
              <ReviewList query={reviews} params={reviewPage} />
            </Section>
          </div>
          <div ref={questionsRef}>
            <Discussions productId={productId} />
          </div>
          <ProductCarousel
            title="Barang lain dari toko ini"
            products={others.filter(({ id }) => id !== productId)}
          />
        </AfterFirstPaint>
      </Stack>
    </>
  );
}

/** `/produk/{slug}.{id}`, `/produk/{id}.{id}` or `/produk/{slug}`. */
export function ProductPage(): ReactNode {
  const { reference = '' } = useParams();
  const productId = idInReference(reference);
  const product = useRead('catalogue.product', productId === null ? { slug: reference } : { productId });
  if (product.isError && failureOf(product.error).kind === 'not-found') {
    return (
      <Empty
        icon={<IconSearchOff />}
        title="Produk tidak ditemukan!"
        description="Barang ini mungkin sudah tidak dijual."
        link={{ to: '/katalog', label: 'Buka katalog' }}
      />
    );
  }
  return (
    <Loaded query={product} height={480}>
      {(found) => <ProductDetails listed={found} />}
    </Loaded>
  );
}
