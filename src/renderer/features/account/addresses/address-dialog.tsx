import { SimpleGrid, Switch, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { errorsOn, problemsIn } from '@/renderer/lib/field-errors';
import { PhoneInput, PostalCodeInput } from '@/renderer/ui/contact-fields';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { RegionSelects } from '@/renderer/ui/region-selects';
import type { EditorProps } from '@/renderer/ui/row-actions';
import { useWrite } from '@/renderer/ui/use-write';
import { addressDetails } from '@/shared/api/addresses';
import type { Address } from '@/shared/api/shapes/address';
import { MAX_ADDRESS_LABEL, MAX_RECIPIENT, MAX_STREET } from '@/shared/domain/account/address-rules';

export function AddressDialog({ row: address, onClose }: EditorProps<Address>): ReactNode {
  const add = useWrite('addresses.add', { success: 'Alamat disimpan' });
  const edit = useWrite('addresses.edit', { success: 'Alamat disimpan' });
  const form = useForm({
    initialValues: {
      label: address?.label ?? '',
      name: address?.name ?? '',
      phone: address?.phone ?? '',
      provinceId: address?.province?.id ?? '',
      cityId: address?.city?.id ?? '',
      districtId: address?.district?.id ?? '',
      villageId: address?.village?.id ?? '',
      address: address?.address ?? '',
      postalCode: address?.postalCode ?? '',
      isMainAddress: address?.isMainAddress ?? true,
    },
    validate: (values) => problemsIn(addressDetails, values),
  });
  const submit = form.onSubmit(async (values) => {
    const options = errorsOn(form);
    const { outcome } = await (address
      ? edit.run({ ...values, addressId: address.id }, options)
      : add.run(values, options));
    if (outcome === 'done') onClose();
  });

  return (
    <FormDialog
      title={address ? 'Ubah Alamat' : 'Tambah Alamat'}
      size="lg"
      busy={form.submitting}
      onSubmit={submit}
      onClose={onClose}
    >
      <SimpleGrid cols={2} verticalSpacing="xs">
        <TextInput
          label="Label"
          withAsterisk
          placeholder="Misalnya Gedung 2"
          maxLength={MAX_ADDRESS_LABEL}
          data-autofocus
          {...form.getInputProps('label')}
        />
        <TextInput
          label="Nama penerima"
          withAsterisk
          maxLength={MAX_RECIPIENT}
          {...form.getInputProps('name')}
        />
        <PhoneInput {...form.getInputProps('phone')} />
        <PostalCodeInput {...form.getInputProps('postalCode')} />
        <RegionSelects form={form} />
      </SimpleGrid>
      <Textarea
        label="Alamat lengkap"
        withAsterisk
        rows={2}
        maxLength={MAX_STREET}
        {...form.getInputProps('address')}
      />
      <Switch label="Jadikan alamat utama" {...form.getInputProps('isMainAddress', { type: 'checkbox' })} />
    </FormDialog>
  );
}
