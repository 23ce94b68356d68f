import { Code, Image, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useActiveId } from '@/renderer/lib/session';
import { Facts } from '@/renderer/ui/facts';
import { openDialog } from '@/renderer/ui/open-dialog';
import { Caption } from '@/renderer/ui/presets';
import type { Coupon } from '@/shared/api/catalogue';
import { imageUrl } from '@/shared/bridge/app-origin';
import { formatShortDate } from '@/shared/domain/dates';
import { Tile } from './tile';

/** A coupon's picture is wide and has words on it, so it is never cropped. */
function Poster({ image, width }: { image: string | null; width: number | string }): ReactNode {
  const accountId = useActiveId();
  if (image === null) return null;
  return (
    <Image
      src={imageUrl(accountId, { resource: image })}
      alt=""
      w={width}
      fit="contain"
      radius="sm"
      flex="none"
      style={{ aspectRatio: 2 }}
    />
  );
}

function showCoupon({ name, image, description, validTo, code }: Coupon): void {
  void openDialog({ title: name ?? 'Kupon' }, () => (
    <Stack gap="xs">
      <Poster image={image} width="100%" />
      <Text>{description}</Text>
      <Facts
        facts={{ 'Berlaku sampai': validTo && formatShortDate(validTo), Kode: code && <Code>{code}</Code> }}
      />
      <Caption>Kupon hanya ditampilkan, dan tidak mengurangi total di aplikasi ini.</Caption>
    </Stack>
  ));
}

export function Coupons({ coupons }: { coupons: Coupon[] }): ReactNode {
  if (coupons.length === 0) return null;
  return (
    <section aria-label="Kupon">
      <Title order={2} mb="xs">
        Kupon
      </Title>
      <SimpleGrid minColWidth={230} spacing="sm">
        {coupons.map((coupon) => (
          <Tile
            key={coupon.id}
            name={coupon.name}
            picture={<Poster image={coupon.image} width={96} />}
            onClick={() => showCoupon(coupon)}
          >
            <Caption>Sampai {formatShortDate(coupon.validTo)}</Caption>
          </Tile>
        ))}
      </SimpleGrid>
    </section>
  );
}
