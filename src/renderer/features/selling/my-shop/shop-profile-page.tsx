import { Badge, Button, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { z } from 'zod';
import { invoke } from '@/renderer/lib/bridge';
import { problemsIn, toFormPaths } from '@/renderer/lib/field-errors';
import { shopPath } from '@/renderer/lib/paths';
import { useActiveId, useDialect } from '@/renderer/lib/session';
import { useOwnShop } from '@/renderer/lib/use-own-shop';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { showFirstError } from '@/renderer/ui/form-errors';
import { PageHeader, Section, StackedForm } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { SaveBar } from '@/renderer/ui/save-bar';
import { showError } from '@/renderer/ui/toast';
import { useDraft } from '@/renderer/ui/use-draft';
import { useWrite } from '@/renderer/ui/use-write';
import { locatedShopDetails, shopDetails } from '@/shared/api/my-shop';
import type { OwnShop } from '@/shared/api/shapes/own-shop';
import { UnverifiedBadge } from '../../buying/shop-card';
import { partOf, SHOP_PARTS } from './shop-fields';
import { ShopNotes } from './shop-notes';
import { RENAMED, shopValues, valuesOf, type ShopValues } from './shop-values';

function OpenSwitch({ isOpen }: { isOpen: boolean }): ReactNode {
  const setOpen = useWrite('myShop.setOpen', { success: isOpen ? 'Toko ditutup' : 'Toko dibuka' });
  async function toggle(): Promise<void> {
    const question = {
      title: 'Tutup toko?',
      message:
        'Produk Anda hilang dari katalog sampai toko dibuka lagi. Pesanan yang sedang berjalan tetap harus diselesaikan.',
      confirmLabel: 'Tutup toko',
    };
    if (!isOpen || (await askToConfirm(question))) await setOpen.run({ enabled: !isOpen });
  }
  return (
    <Button variant={isOpen ? 'default' : 'filled'} loading={setOpen.pending} onClick={() => void toggle()}>
      {isOpen ? 'Tutup toko' : 'Buka toko'}
    </Button>
  );
}

interface ProfileFormProps {
  shop: OwnShop;
  saved: ShopValues | null;
  keep: (values: ShopValues) => void;
  /** Starts again from what the backend has. */
  onReset: () => void;
}

function ProfileForm({ shop, saved, keep, onReset }: ProfileFormProps): ReactNode {
  const accountId = useActiveId();
  const edit = useWrite('myShop.edit', { success: 'Profil toko disimpan' });
  const rules = useDialect().needsCoordinates ? locatedShopDetails : shopDetails;
  const form = useForm<ShopValues>({
    initialValues: saved ?? valuesOf(shop),
    onValuesChange: keep,
    validate: (values) => problemsIn(rules, values),
  });

  function showProblems(fields: Record<string, string>): boolean {
    const problems = toFormPaths(fields, RENAMED);
    form.setErrors(problems);
    showFirstError();
    return Object.keys(problems).every((path) => partOf(path) !== -1);
  }

  const submit = form.onSubmit(async (values) => {
    const kept = values.banners.flatMap((banner) => ('resource' in banner ? banner.resource : []));
    const removedBanners = shop.banners.filter((banner) => !kept.includes(banner));
    const input = {
      ...(values as z.input<typeof shopDetails>),
      merchantId: shop.id,
      type: shop.type,
      removedBanners,
    };
    if ((await edit.run(input, { onInvalid: showProblems })).outcome !== 'done') return;
    onReset();
    if (values.name !== shop.name) await invoke('accounts.refresh', { accountId }).catch(showError);
  }, showFirstError);

  return (
    <StackedForm onSubmit={submit} noValidate gap="md">
      {[...SHOP_PARTS.slice(-1), ...SHOP_PARTS.slice(0, -1)].map(({ title, Fields }) => (
        <Section key={title} title={title}>
          <Fields form={form} />
        </Section>
      ))}
      <SaveBar
        label="Simpan profil"
        changed={saved !== null || form.isDirty()}
        busy={form.submitting}
        uploaded={edit.uploaded}
        onDiscard={onReset}
      />
    </StackedForm>
  );
}

function Profile({ shop }: { shop: OwnShop }): ReactNode {
  const draft = useDraft('shop-profile.v1', shopValues);
  const [resets, setResets] = useState(0);
  // Until the first edit the form follows the backend, as when it opened on the saved copy in an outage.
  const [editedFrom, setEditedFrom] = useState<OwnShop | null>(null);
  const shown = editedFrom ?? shop;
  function keep(values: ShopValues): void {
    setEditedFrom(shown);
    draft.save(values);
  }
  function reset(): void {
    draft.save(null);
    setEditedFrom(null);
    setResets(resets + 1);
  }
  return (
    <Stack maw={900} gap={0}>
      <PageHeader
        title="Profil toko"
        badge={
          shop.isUnverified ? (
            <UnverifiedBadge />
          ) : (
            <Badge color={shop.isOpen ? 'green' : 'red'}>{shop.isOpen ? 'Buka' : 'Tutup'}</Badge>
          )
        }
      >
        <Button component={Link} to={shopPath(shop)} variant="default">
          Lihat halaman toko
        </Button>
        {!shop.isUnverified && <OpenSwitch isOpen={shop.isOpen} />}
      </PageHeader>
      <Stack>
        <ShopNotes merchantId={shop.id} />
        <Loaded query={draft.saved}>
          {(saved) => (
            <ProfileForm
              key={JSON.stringify([resets, valuesOf(shown)])}
              shop={shown}
              saved={resets === 0 ? saved : null}
              keep={keep}
              onReset={reset}
            />
          )}
        </Loaded>
      </Stack>
    </Stack>
  );
}

export function ShopProfilePage(): ReactNode {
  return (
    <Loaded query={useOwnShop({ waits: true })} fresh>
      {(shop) => <Profile shop={shop} />}
    </Loaded>
  );
}
