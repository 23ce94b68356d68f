import { Button, EmptyState } from '@mantine/core';
import { IconBug } from '@tabler/icons-react';
import { useEffect, type ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { reportError } from '../../lib/report';
import { ButtonLink } from '../../ui/presets';

export function ErrorPage(): ReactNode {
  const error = useRouteError();
  useEffect(() => reportError(error), [error]);
  return (
    <EmptyState
      role="alert"
      py={80}
      color="red"
      variant="light"
      icon={<IconBug />}
      title="Halaman ini gagal ditampilkan"
      description="Pesanan dan draf Anda tetap tersimpan. Kesalahannya sudah dicatat di berkas log aplikasi."
    >
      <EmptyState.Actions>
        <Button onClick={() => window.location.reload()}>Muat ulang</Button>
        <ButtonLink to="/" variant="default">
          Ke Beranda
        </ButtonLink>
      </EmptyState.Actions>
    </EmptyState>
  );
}
