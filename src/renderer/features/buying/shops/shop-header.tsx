import { Box, Button, Group, Image, Pagination, Paper, Skeleton, Text, Title } from '@mantine/core';
import { IconCheck, IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useAccount, useActiveId, useDialect } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import { Picture } from '@/renderer/ui/picture';
import { Stars } from '@/renderer/ui/stars';
import { useWrite } from '@/renderer/ui/use-write';
import type { Shop } from '@/shared/api/shapes/shop';
import { imageUrl } from '@/shared/bridge/app-origin';
import { formatNumber } from '@/shared/domain/money';
import { ShopBadge, UnverifiedBadge } from '../shop-card';

function FollowButton({ merchantId }: { merchantId: string }): ReactNode {
  const byList = !useDialect().answersForOneFollow;
  const all = useRead('shops.followed', {}, { enabled: byList, quiet: true });
  const one = useRead('shops.following', { merchantId }, { enabled: !byList, quiet: true });
  const follow = byList ? all.data?.find((row) => row.merchantId === merchantId) : one.data;
  const { isPending } = byList ? all : one;
  const start = useWrite('shops.follow');
  const stop = useWrite('shops.unfollow');
  if (isPending) return <Skeleton w={110} h={36} />;
  return follow ? (
    <Button
      key="stop"
      variant="default"
      leftSection={<IconCheck size={16} />}
      loading={stop.pending}
      onClick={() => void stop.run({ followId: follow.id, merchantId })}
    >
      Berhenti mengikuti
    </Button>
  ) : (
    <Button
      leftSection={<IconPlus size={16} />}
      loading={start.pending}
      onClick={() => void start.run({ merchantId })}
    >
      Ikuti
    </Button>
  );
}

function Banners({ shop: { name, banners } }: { shop: Shop }): ReactNode {
  const accountId = useActiveId();
  const [shown, setShown] = useState(1);
  const resource = banners[shown - 1];
  if (resource === undefined) return null;
  return (
    <Box pos="relative">
      <Image src={imageUrl(accountId, { resource })} alt={`Spanduk ${name}`} style={{ aspectRatio: 5 }} />
      {banners.length > 1 && (
        <Pagination
          pos="absolute"
          bottom={8}
          right={8}
          size="xs"
          withControls={false}
          total={banners.length}
          value={shown}
          onChange={setShown}
          getItemProps={(page) => ({ 'aria-label': `Spanduk ${page}` })}
        />
      )}
    </Box>
  );
}

export function ShopHeader({ shop }: { shop: Shop }): ReactNode {
  const isBuyer = useAccount()?.role === 'buyer';
  const followers = useRead('shops.followerCount', { merchantId: shop.id }, { quiet: true }).data;
  return (
    <Paper withBorder style={{ overflow: 'hidden' }}>
      <title>{`${shop.name} · Siplah Desktop`}</title>
      <Banners shop={shop} />
      <Group p="md" wrap="nowrap">
        <Picture image={shop.image} size={68} />
        <div style={{ flex: 1 }}>
          <Group gap="sm">
            <Title order={1}>{shop.name}</Title>
            <ShopBadge type={shop.type} />
            {shop.isUnverified && <UnverifiedBadge />}
          </Group>
          <Text c="dimmed">{shop.slogan}</Text>
          <Group gap="sm">
            <Text size="xs">{[shop.cityName, shop.provinceName].filter(Boolean).join(', ')}</Text>
            <Stars rating={shop.rating} count={shop.reviewCount} />
            {followers != null && <Text size="xs">{formatNumber(followers)} pengikut</Text>}
            {shop.sosmed?.ig && <Text size="xs">Instagram: {shop.sosmed.ig}</Text>}
            {shop.sosmed?.fb && <Text size="xs">Facebook: {shop.sosmed.fb}</Text>}
          </Group>
        </div>
        {isBuyer && <FollowButton merchantId={shop.id} />}
      </Group>
    </Paper>
  );
}
