import { Alert, Anchor, Checkbox, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { orderPath } from '@/renderer/lib/paths';
import { DateText } from '@/renderer/ui/date-text';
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
      <Alert color="yellow" p="xs">
        Pesanan sebelumnya tidak dapat dibaca, jadi aplikasi tidak bisa memeriksa apakah ini pesanan ganda.
      </Alert>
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
          <Anchor component={Link} to={orderPath(order.id)} underline="always">
            {order.orderNo}
          </Anchor>{' '}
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
