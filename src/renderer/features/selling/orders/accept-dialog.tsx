import { Alert, Select, SimpleGrid, Switch, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { errorsOn } from '@/renderer/lib/field-errors';
import { useDialect } from '@/renderer/lib/session';
import { useOwnShop } from '@/renderer/lib/use-own-shop';
import { CountInput } from '@/renderer/ui/count-input';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { MoneyInput } from '@/renderer/ui/money-input';
import { EMPTY_FIELD } from '@/renderer/ui/prompt-dialog';
import { useWrite } from '@/renderer/ui/use-write';
import type { InputOf } from '@/shared/api/registry';
import type { Order } from '@/shared/api/shapes/order';
import { parseRupiah } from '@/shared/domain/money';
import { courierName } from '@/shared/domain/orders/couriers';
import { DEFAULT_TIME_LIMIT_DAYS } from '@/shared/domain/orders/order-limits';
import type { OrderDialogProps } from '../../orders/order-step';
import { ShippingCalculator } from './shipping-calculator';

/** Accepts an order on the school's own terms. Null when the backend has not said what they are. */
export function asOrdered(order: Order): InputOf<'sellerOrders.accept'> | null {
  const { id: orderId, timeLimit, shippingCost, courier } = order;
  return shippingCost === null || !timeLimit
    ? null
    : { orderId, timeLimit, shippingCost, etd: courier.etd ?? '' };
}

export function AcceptDialog({ order, onClose }: OrderDialogProps): ReactNode {
  const accept = useWrite('sellerOrders.accept', { success: 'Jawaban terkirim ke sekolah' });
  const shop = useOwnShop({ quiet: true });
  const { mayChangeCourier } = useDialect();
  const [calculating, setCalculating] = useState(false);
  const ordered = {
    courier: order.courier.code ?? '',
    timeLimit: order.timeLimit || DEFAULT_TIME_LIMIT_DAYS,
    shippingCost: String(order.shippingCost ?? ''),
    etd: order.courier.etd ?? '',
  };
  const form = useForm({
    initialValues: { ...ordered, timeLimit: String(ordered.timeLimit), service: '' },
    validate: {
      timeLimit: (days) => (days === '' ? EMPTY_FIELD : null),
      // A courier's own wording is taken as it is.
      etd: (days, { service }) =>
        days === ordered.etd || service !== '' || /^\s*(\d{1,3}(\s*-\s*\d{1,3})?(\s*hari)?)?\s*$/i.test(days)
          ? null
          : 'Tulis jumlah hari, misalnya 3 atau 2-3',
    },
  });
  const { timeLimit, courier } = form.values;
  const cost = parseRupiah(form.values.shippingCost);
  const couriers = [
    ...new Set([ordered.courier, ...(shop.data?.couriers ?? []), ...(shop.data?.apiCouriers ?? [])]),
  ].filter(Boolean);
  const needsConsent =
    Number(timeLimit) > (order.timeLimit || Infinity) || (cost.ok && cost.amount !== order.shippingCost);

  /** One courier's price must not be charged for another's delivery. */
  function changeCourier(picked: string | null): void {
    if (picked === null || picked === courier) return;
    const { shippingCost, etd } = picked === ordered.courier ? ordered : { shippingCost: '', etd: '' };
    form.setValues({ courier: picked, service: '', shippingCost, etd });
  }

  const submit = form.onSubmit(async ({ service, etd }) => {
    if (!cost.ok) {
      form.setFieldError('shippingCost', calculating ? 'Hitung, lalu pilih layanannya' : cost.message);
      return;
    }
    const by = (courier !== ordered.courier || service !== '') && {
      courierService: courier,
      courierServiceType: service || undefined,
    };
    const { outcome } = await accept.run(
      { orderId: order.id, timeLimit: Number(timeLimit), shippingCost: cost.amount, etd, ...by },
      errorsOn(form),
    );
    if (outcome === 'done') onClose();
  });

  return (
    <FormDialog
      size="lg"
      title={`Terima pesanan ${order.orderNo}`}
      confirmLabel="Konfirmasi"
      busy={form.submitting}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text c="dimmed">
        {order.courier.name ? `Sekolah memilih ${order.courier.name}.` : 'Pesanan ini tidak memakai kurir.'}
      </Text>
      {order.note && (
        <Alert p="xs" role="note" title="Catatan sekolah" className="wrap-anywhere">
          {order.note}
        </Alert>
      )}
      <SimpleGrid cols={2} verticalSpacing="xs">
        <CountInput label="Waktu pengerjaan (hari)" withAsterisk {...form.getInputProps('timeLimit')} />
        {order.needsShipping && (
          <>
            <TextInput
              label="Perkiraan lama kirim (hari)"
              placeholder="Misalnya 2-3"
              maxLength={20}
              {...form.getInputProps('etd')}
            />
            {mayChangeCourier && (
              <Select
                label="Kurir"
                placeholder={order.courier.name ?? undefined}
                data={couriers.map((code) => ({ value: code, label: courierName(code) }))}
                value={courier || null}
                onChange={changeCourier}
              />
            )}
            <MoneyInput
              label="Ongkos kirim"
              withAsterisk
              readOnly={calculating}
              variant={calculating ? 'filled' : 'default'}
              {...form.getInputProps('shippingCost')}
            />
          </>
        )}
      </SimpleGrid>
      {order.needsShipping && mayChangeCourier && (
        <Switch
          label="Pakai kalkulator ongkos kirim"
          checked={calculating}
          onChange={() => setCalculating(!calculating)}
        />
      )}
      {calculating && !shop.isLoading && (
        <ShippingCalculator
          order={order}
          shop={shop.data ?? null}
          courier={courier}
          onPick={(rate) =>
            form.setValues({
              shippingCost: String(rate.cost),
              service: rate.service,
              etd: rate.etd ?? '',
            })
          }
        />
      )}
      {needsConsent && (
        <Alert color="yellow" p="xs" role="note">
          Waktu yang lebih lama atau ongkos kirim yang berbeda harus disetujui sekolah dahulu.
        </Alert>
      )}
    </FormDialog>
  );
}
