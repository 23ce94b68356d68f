import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { PageHeader } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { ButtonLink } from '@/renderer/ui/presets';
import { formatNumber } from '@/shared/domain/money';
import { ExportButton } from '../../papers/exports/export-button';
import { NewList, SchoolLists } from './all-lists';
import { ALL_LISTS, listPath } from './list-draft';
import { ListView } from './list-view';
import { useList } from './use-list';

const TITLE = 'Belanja dari daftar';

function AllLists(): ReactNode {
  return (
    <>
      <PageHeader title={TITLE} subtitle="Dari RKAS atau daftar kebutuhan, langsung ke keranjang.">
        <ExportButton what={{ kind: 'listTemplate' }} label="Unduh templat" />
      </PageHeader>
      <Stack>
        <NewList />
        <SchoolLists />
      </Stack>
    </>
  );
}

function OneList({ id }: { id: string | undefined }): ReactNode {
  const { query, change } = useList(id);
  const buyer = useRead('profile.buyer', {});
  return (
    <Loaded query={query}>
      {(list) =>
        list === null ? (
          <AllLists />
        ) : (
          <>
            <PageHeader title={TITLE} subtitle={`${list.source} · ${formatNumber(list.lines.length)} barang`}>
              <ButtonLink variant="default" to={listPath(ALL_LISTS)}>
                Ganti daftar
              </ButtonLink>
            </PageHeader>
            <Loaded query={buyer}>
              {(profile) => <ListView key={list.id} list={list} buyer={profile} onChange={change} />}
            </Loaded>
          </>
        )
      }
    </Loaded>
  );
}

export function ShoppingListPage(): ReactNode {
  const id = useListParams().get('daftar');
  return z.uuid().optional().safeParse(id).success ? <OneList id={id} /> : <AllLists />;
}
