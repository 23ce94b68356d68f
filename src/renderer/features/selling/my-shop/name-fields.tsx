import { TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { failureOf } from '@/renderer/lib/bridge';
import { readNow, useRead } from '@/renderer/lib/use-read';
import { isDomain, MAX_SHOP_NAME, suggestDomain } from '@/shared/domain/selling/shop-rules';
import type { ShopFormProps, ShopValues } from './shop-values';

const PAUSE_MS = 400;
const NAME_TAKEN = 'Nama ini sudah dipakai toko lain';
const DOMAIN_TAKEN = 'Domain ini sudah dipakai toko lain';

const isRefusal = (error: unknown): boolean => ['rejected', 'invalid'].includes(failureOf(error).kind);

/** A check that cannot be made holds nobody up: the backend decides when the form is sent. */
export async function takenNames(
  accountId: string,
  { name, slug }: ShopValues,
): Promise<Record<string, string>> {
  const isTaken = (check: Promise<boolean>): Promise<boolean> => check.then((free) => !free, isRefusal);
  const [nameTaken, domainTaken] = await Promise.all([
    isTaken(readNow(accountId, 'myShop.nameIsFree', { name })),
    isTaken(readNow(accountId, 'myShop.domainIsFree', { domain: slug })),
  ]);
  return { ...(nameTaken && { name: NAME_TAKEN }), ...(domainTaken && { slug: DOMAIN_TAKEN }) };
}

function verdict(
  check: UseQueryResult<boolean>,
  isCurrent: boolean,
  taken: string,
): { description?: string; error?: string } {
  if (!isCurrent || !check.isEnabled) return {};
  if (check.data === false || (check.isError && isRefusal(check.error))) return { error: taken };
  return check.data ? { description: 'Tersedia' } : {};
}

/** A shop's name and domain, each checked against the other shops' as it is typed. */
export function NameFields({ form }: ShopFormProps): ReactNode {
  const { name, slug } = form.values;
  const [askedName] = useDebouncedValue(name.trim(), PAUSE_MS);
  const [askedSlug] = useDebouncedValue(slug.trim(), PAUSE_MS);
  const nameCheck = useRead(
    'myShop.nameIsFree',
    { name: askedName },
    { quiet: true, enabled: askedName !== '' && form.isDirty('name') },
  );
  const slugCheck = useRead(
    'myShop.domainIsFree',
    { domain: askedSlug },
    { quiet: true, enabled: isDomain(askedSlug) && form.isDirty('slug') },
  );
  const onName = verdict(nameCheck, askedName === name.trim(), NAME_TAKEN);
  const onSlug = verdict(slugCheck, askedSlug === slug.trim(), DOMAIN_TAKEN);

  return (
    <>
      <TextInput
        label="Nama toko"
        withAsterisk
        maxLength={MAX_SHOP_NAME}
        value={name}
        description={onName.description}
        error={form.errors.name ?? onName.error}
        onChange={({ currentTarget: { value } }) => {
          form.setFieldValue('name', value);
          // The domain follows the name until the user gives it one of its own.
          if (slug === '' || (slug === suggestDomain(name) && form.isDirty('slug')))
            form.setFieldValue('slug', suggestDomain(value));
        }}
      />
      <TextInput
        label="Domain"
        withAsterisk
        maxLength={MAX_SHOP_NAME}
        {...form.getInputProps('slug')}
        description={onSlug.description ?? 'Menjadi bagian dari alamat halaman toko.'}
        error={form.errors.slug ?? onSlug.error}
      />
    </>
  );
}
