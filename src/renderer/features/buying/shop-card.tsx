import { Badge, Group, Paper, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Pictured } from '@/renderer/ui/picture';
import { Caption } from '@/renderer/ui/presets';
import type { Shop } from '@/shared/api/shapes/shop';
import type { ShopType } from '@/shared/domain/buying/catalogue';
import { shopPath } from '../../lib/paths';
import { useRead } from '../../lib/use-read';
import { Loaded } from '../../ui/loaded';
import { Stars } from '../../ui/stars';

const BADGES: Record<ShopType, { label: string; color: string } | null> = {
  regular: null,
  gold: { label: 'Toko Emas', color: 'yellow' },
  officialStore: { label: 'Toko Resmi', color: 'brand' },
  vip: { label: 'Toko Resmi VIP', color: 'brand' },
};

export function ShopBadge({ type }: { type: ShopType }): ReactNode {
  const badge = BADGES[type];
  return badge && <Badge color={badge.color}>{badge.label}</Badge>;
}

export function UnverifiedBadge(): ReactNode {
  return (
    <Badge color="orange" flex="none">
      Menunggu verifikasi
    </Badge>
  );
}

export function ShopIdentity({ shop }: { shop: Shop }): ReactNode {
  return (
    <Pictured image={shop.image} size={48}>
      <Text fw={600} lh={1.3}>
        {shop.name}
      </Text>
      <Group gap="2px 8px">
        <Caption>{shop.cityName}</Caption>
        <Stars rating={shop.rating} />
        <ShopBadge type={shop.type} />
        {shop.isUnverified && <UnverifiedBadge />}
      </Group>
    </Pictured>
  );
}

export function ShopCard({ shop }: { shop: Shop }): ReactNode {
  return (
    <Paper component={Link} to={shopPath(shop)} withBorder p="sm" c="inherit" td="none">
      <ShopIdentity shop={shop} />
    </Paper>
  );
}

/** Some lists name a shop only by its id. */
function ShopCardById({ merchantId }: { merchantId: string }): ReactNode {
  return (
    <Loaded query={useRead('shops.details', { merchantId })} height={74}>
      {(shop) => <ShopCard shop={shop} />}
    </Loaded>
  );
}

export function ShopGrid({ shops }: { shops: (Shop | string)[] }): ReactNode {
  return (
    <SimpleGrid minColWidth={290} autoFlow="auto-fill" spacing="sm" verticalSpacing="sm">
      {shops.map((shop) =>
        typeof shop === 'string' ? (
          <ShopCardById key={shop} merchantId={shop} />
        ) : (
          <ShopCard key={shop.id} shop={shop} />
        ),
      )}
    </SimpleGrid>
  );
}
