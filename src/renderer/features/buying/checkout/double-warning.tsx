import { Alert, Checkbox, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { orderPath } from '@/renderer/lib/paths';
import { DateText } from '@/renderer/ui/date-text';
import { Notice, TextLink } from '@/renderer/ui/presets';
import { statusLabel } from '@/shared/domain/orders/order-status';
import type { Confirmation } from './prepare-checkout';

interface DoubleWarningProps {
  doubles: Confirmation['doubles'];
  intended: boolean;
  invalid: boolean;
  onChange: (intended: boolean) => void;
}

export function DoubleWarning({ doubles, intended, invalid, onChange }: DoubleWarningProps): ReactNode {
  if (doubles === null) {
    return (
      <Notice color="yellow">
        Pesanan sebelumnya tidak dapat dibaca, jadi aplikasi tidak bisa memeriksa apakah ini pesanan ganda.
      </Notice>
    );
  }
  if (doubles.length === 0) return null;
  return (
    <Alert
      color="orange"
      p="sm"
      icon={<IconAlertTriangle />}
      title="Barang yang sama masih dalam pesanan lain"
    >
      {doubles.map(({ order, names }) => (
        <Text key={order.id}>
          <TextLink to={orderPath(order.id)} underline="always">
            {order.orderNo}
          </TextLink>{' '}
          (<DateText date={order.orderedAt} />, {statusLabel(order.status).toLowerCase()}): {names.join(', ')}
        </Text>
      ))}
      <Checkbox
        mt="xs"
        label="Ini memang pesanan tambahan"
        checked={intended}
        error={invalid}
        aria-invalid={invalid}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </Alert>
  );
}
