import { Button, Input, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { invoke } from '@/renderer/lib/bridge';
import { errorsOn } from '@/renderer/lib/field-errors';
import { orderPath } from '@/renderer/lib/paths';
import { serverNow, useActiveId } from '@/renderer/lib/session';
import { DayInput } from '@/renderer/ui/day-input';
import { FileDrop } from '@/renderer/ui/file-drop';
import { showFirstError } from '@/renderer/ui/form-errors';
import { Columns, Section, StackedSection } from '@/renderer/ui/layout';
import { MoneyInput } from '@/renderer/ui/money-input';
import { PhotoList } from '@/renderer/ui/photo-list';
import { Caption, Notice } from '@/renderer/ui/presets';
import { showError } from '@/renderer/ui/toast';
import { PROCESSING, useWrite } from '@/renderer/ui/use-write';
import type { Order } from '@/shared/api/shapes/order';
import { MAX_REMARK } from '@/shared/domain/books/spj';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import { MAX_BAST_PHOTOS, MAX_FINE_NOTE, MAX_SIGNER_TEXT } from '@/shared/domain/orders/order-limits';
import { truncate } from '@/shared/domain/text';
import { BillTotals } from '../order-lines';
import { billFor, billProblem, problemsOf, toRequest, type BastValues } from './bast-values';
import { CountTable } from './count-table';
import { FineSuggestion } from './fine-suggestion';
import { askAboutShortfall, damageOf, shortfall } from './shortfall';

interface BastFormProps {
  order: Order;
  initial: BastValues;
  onChange: (values: BastValues) => void;
  onSaved: () => void;
  /** Back to the BAST as the backend has it, when there is one. */
  onDiscard?: () => void;
}

export function BastForm({ order, initial, onChange, onSaved, onDiscard }: BastFormProps): ReactNode {
  const accountId = useActiveId();
  const navigate = useNavigate();
  const save = useWrite('orders.saveBast', { progress: PROCESSING });
  const form = useForm<BastValues>({
    initialValues: initial,
    onValuesChange: onChange,
    validate: (values) => problemsOf(order, values, serverNow()),
  });
  const { images } = form.values;
  const noBill = billProblem(order, form.values);

  const submit = form.onSubmit(async (values) => {
    const missing = shortfall(order, values);
    const damage = damageOf(order, values);
    if (missing !== null) {
      const mayComplain = buyerMay('openComplaint', order.status);
      const choice = await askAboutShortfall(missing, billFor(order, values).total, mayComplain);
      if (choice === 'complain')
        await navigate(orderPath(order.id, 'komplain'), {
          state: {
            message: `Barang yang diterima kurang: ${missing}.${damage && ` Yang rusak: ${damage}.`}`,
          },
        });
      if (choice !== 'bill') return;
    }
    // The backend's BAST has no place for this. An archive that cannot take it is told, and holds nothing up.
    const remarks = { damage: truncate(damage, MAX_REMARK - 1) };
    const named = { accountId, orderId: order.id, orderNo: order.orderNo };
    if (damage) await invoke('archive.setRemarks', { ...named, remarks }).catch(showError);
    const { outcome } = await save.run(toRequest(order, values), errorsOn(form));
    if (outcome === 'done') onSaved();
  }, showFirstError);

  const signer = (name: keyof BastValues, label: string, required: boolean): ReactNode => (
    <TextInput
      label={label}
      withAsterisk={required}
      maxLength={MAX_SIGNER_TEXT}
      {...form.getInputProps(name)}
    />
  );

  const side = (
    <StackedSection title="Tagihan sesuai hitungan">
      {noBill !== null ? <Text c="dimmed">{noBill}</Text> : <BillTotals bill={billFor(order, form.values)} />}
      <Button type="submit" loading={save.pending}>
        Simpan BAST
      </Button>
      {onDiscard && (
        <Button variant="default" onClick={onDiscard}>
          Batalkan perubahan
        </Button>
      )}
      <Caption>
        Isian tersimpan otomatis di komputer ini, dan masih bisa diubah sampai penerimaan dikonfirmasi.
      </Caption>
    </StackedSection>
  );

  return (
    <form onSubmit={submit} noValidate inert={save.pending}>
      <Columns sticky side={side}>
        {order.status === 'complaint_closed' && Object.values(initial.counts).some(Boolean) && (
          <Notice color="yellow" role="note">
            Komplain sudah selesai. Pastikan hitungan, foto, dan tanggal di bawah masih sesuai.
          </Notice>
        )}
        <Section title="Hitung barang yang diterima">
          <CountTable order={order} form={form} />
        </Section>
        <StackedSection title="Foto barang" gap="xs">
          <PhotoList
            photos={images}
            onRemove={(photo) =>
              form.setFieldValue(
                'images',
                images.filter((kept) => kept !== photo),
              )
            }
          />
          <FileDrop
            purpose="photo"
            label="Tambah foto"
            room={MAX_BAST_PHOTOS - images.length}
            onHeld={(files) =>
              form.setFieldValue('images', (current) => [
                ...current,
                ...files.map(({ handle }) => ({ handle })),
              ])
            }
          />
          {form.errors.images && <Input.Error>{form.errors.images}</Input.Error>}
        </StackedSection>
        <Section title="Penerima dan tanggal">
          <SimpleGrid cols={2} spacing="sm" verticalSpacing="xs">
            {signer('signName', 'Nama penerima', true)}
            {signer('signPosition', 'Jabatan', true)}
            {signer('signId', 'NIP atau nomor yayasan', false)}
            <TextInput
              label="Nomor ponsel"
              inputMode="tel"
              maxLength={25}
              {...form.getInputProps('signPhone')}
            />
            <DayInput label="Tanggal BAST" withAsterisk {...form.getInputProps('documentDate')} />
          </SimpleGrid>
        </Section>
        <Section title="Denda keterlambatan">
          <SimpleGrid cols={2} spacing="sm">
            <MoneyInput
              label="Denda"
              description="Isi hanya jika disepakati dengan penjual. Lazimnya 1‰ per hari dari harga sebelum pajak."
              {...form.getInputProps('lateCharge')}
            />
            <TextInput
              label="Keterangan denda"
              maxLength={MAX_FINE_NOTE}
              {...form.getInputProps('lateChargeNote')}
            />
          </SimpleGrid>
          <FineSuggestion order={order} form={form} />
        </Section>
      </Columns>
    </form>
  );
}
