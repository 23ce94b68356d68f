import { Code, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Coupon } from '@/shared/api/catalogue';
import { formatShortDate } from '@/shared/domain/dates';
import { Facts } from '../../ui/facts';
import { openDialog } from '../../ui/open-dialog';
import { Picture } from '../../ui/picture';

function showCoupon({ name, image, description, validTo, code }: Coupon): void {
  void openDialog({ title: name ?? 'Kupon' }, () => (
    <Group align="flex-start" wrap="nowrap">
      <Picture image={image} size={110} />
      <Stack gap="xs">
        <Text>{description}</Text>
        <Facts
          facts={{ 'Berlaku sampai': validTo && formatShortDate(validTo), Kode: code && <Code>{code}</Code> }}
        />
        <Text size="xs" c="dimmed">
          Kupon hanya ditampilkan, dan tidak mengurangi total di aplikasi ini.
        </Text>
      </Stack>
    </Group>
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
          <Paper
            key={coupon.id}
            component="button"
            withBorder
            p="xs"
            ta="left"
            style={{ cursor: 'pointer' }}
            onClick={() => showCoupon(coupon)}
          >
            <Group gap="sm" wrap="nowrap">
              <Picture image={coupon.image} size={52} />
              <div>
                <Text fw={600} lh={1.3}>
                  {coupon.name}
                </Text>
                <Text size="xs" c="dimmed">
                  Sampai {formatShortDate(coupon.validTo)}
                </Text>
              </div>
            </Group>
          </Paper>
        ))}
      </SimpleGrid>
    </section>
  );
}
