import { Badge, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Product } from '@/shared/api/shapes/product';
import { productPath } from '../../lib/paths';
import { Money } from '../../ui/money';
import { Picture } from '../../ui/picture';
import { Stars } from '../../ui/stars';
import { usePricing } from './use-pricing';
import classes from './product-grid.module.css';

export function ProductCard({ product }: { product: Product }): ReactNode {
  const { unitPrice, priceBeforeSale, taxLabel } = usePricing();
  const before = priceBeforeSale(product);
  return (
    <Paper component={Link} to={productPath(product)} withBorder className={classes.card}>
      <Picture image={product.images[0]} radius={0} />
      {before !== null && (
        <Badge variant="filled" color="red" pos="absolute" top={8} left={8}>
          Diskon kilat
        </Badge>
      )}
      <Stack gap={2} p={10} flex={1}>
        <Text lineClamp={2} lh={1.3} fw={500} mih="2.6em">
          {product.name}
        </Text>
        <Group gap="0 4px" align="baseline">
          <Money amount={unitPrice(product)} fw={700} size="md" />
          {before !== null ? (
            <Money amount={before} size="xs" c="dimmed" td="line-through" />
          ) : (
            product.unit && <Text size="xs" c="dimmed">{`/${product.unit}`}</Text>
          )}
        </Group>
        <Text size="xs" c={product.stock === 0 ? 'red' : 'dimmed'}>
          {product.stock === 0 ? 'Stok habis' : taxLabel(product)}
        </Text>
        <Text size="xs" truncate mt="auto" pt={4}>
          {product.merchantName}
        </Text>
        <Group justify="space-between" wrap="nowrap" gap={4}>
          <Text size="xs" c="dimmed" truncate>
            {product.cityName}
          </Text>
          <Stars rating={product.rating} />
        </Group>
      </Stack>
    </Paper>
  );
}
