import { TextInput } from '@mantine/core';

export const PhoneInput = TextInput.withProps({
  label: 'Nomor ponsel',
  withAsterisk: true,
  inputMode: 'tel',
  placeholder: '0812 3456 7890',
});

export const AccountNumberInput = TextInput.withProps({
  label: 'Nomor rekening',
  withAsterisk: true,
  inputMode: 'numeric',
  autoComplete: 'off',
});

export const PostalCodeInput = TextInput.withProps({ label: 'Kode pos', inputMode: 'numeric', maxLength: 5 });
