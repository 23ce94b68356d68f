import { Group, Scroller, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { AfterFirstPaint } from '@/renderer/ui/after-first-paint';
import type { Product } from '@/shared/api/shapes/product';
import { usePricing } from '../use-pricing';
import { ProductCard } from './product-card';
import classes from './product-grid.module.css';

/** A step is one card and its gap. */
const CAROUSEL_STEP_PX = 228;
/** They fill two rows of the grid, in a window of the usual size. */
const IN_VIEW = 10;

function Cards({ products }: { products: Product[] }): ReactNode {
  const pricing = usePricing();
  return products.map((product) => (
    <li key={product.id}>
      <ProductCard product={product} pricing={pricing} />
    </li>
  ));
}

export function ProductGrid({ products }: { products: Product[] }): ReactNode {
  return (
    <ul className={classes.grid} aria-label="Daftar barang">
      <Cards products={products.slice(0, IN_VIEW)} />
      <AfterFirstPaint>
        <Cards products={products.slice(IN_VIEW)} />
      </AfterFirstPaint>
    </ul>
  );
}

interface ProductCarouselProps {
  title: string;
  aside?: ReactNode;
  products: Product[];
}

/** A titled row that scrolls sideways. With no products it takes no room. */
export function ProductCarousel({ title, aside, products }: ProductCarouselProps): ReactNode {
  if (products.length === 0) return null;
  return (
    <section aria-label={title}>
      <Group justify="space-between" mb="xs">
        <Title order={2}>{title}</Title>
        {aside}
      </Group>
      <Scroller
        scrollAmount={CAROUSEL_STEP_PX}
        draggable={false}
        edgeGradientColor="var(--app-canvas)"
        startControlProps={{ 'aria-label': 'Geser ke kiri' }}
        endControlProps={{ 'aria-label': 'Geser ke kanan' }}
      >
        <ul className={classes.row}>
          <Cards products={products} />
        </ul>
      </Scroller>
    </section>
  );
}
