import { Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Product } from '@/shared/api/shapes/product';
import { productPath } from '../../lib/paths';
import { Money } from '../../ui/money';
import { Picture } from '../../ui/picture';
import { usePricing } from './use-pricing';
import classes from './product-grid.module.css';

function ProductCard({ product }: { product: Product }): ReactNode {
  const { unitPrice, taxLabel } = usePricing();
  return (
    <Paper component={Link} to={productPath(product)} withBorder className={classes.card}>
      <Picture image={product.images[0]} radius={0} />
      <Stack gap={2} p={10} flex={1}>
        <Text lineClamp={2} lh={1.3} fw={500} mih="2.6em">
          {product.name}
        </Text>
        <Group gap={4} align="baseline">
          <Money amount={unitPrice(product)} fw={700} size="md" />
          {product.unit && (
            <Text size="xs" c="dimmed">
              /{product.unit}
            </Text>
          )}
        </Group>
        <Text size="xs" c={product.stock === 0 ? 'red' : 'dimmed'}>
          {product.stock === 0 ? 'Stok habis' : taxLabel(product)}
        </Text>
        <Text size="xs" truncate mt="auto" pt={4}>
          {product.merchantName}
        </Text>
        <Text size="xs" c="dimmed" truncate>
          {product.cityName}
        </Text>
      </Stack>
    </Paper>
  );
}

export function ProductGrid({ products }: { products: Product[] }): ReactNode {
  return (
    <ul className={classes.grid} aria-label="Daftar barang">
      {products.map((product) => (
        <li key={product.id}>
          <ProductCard product={product} />
        </li>
      ))}
    </ul>
  );
}
