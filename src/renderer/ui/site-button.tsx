import { Button, type ButtonProps } from '@mantine/core';
import { IconWorld } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAccount } from '../lib/session';
import { visitSite } from '../lib/site-visit';

export const CONTINUE_ON_SITE = 'Lanjutkan di situs operator';

/** The way on from whatever this backend does not let the app do. A visitor has no sign-in to take along. */
export function SiteButton(props: ButtonProps): ReactNode {
  const account = useAccount();
  if (account === null) return null;
  return (
    <Button
      variant="default"
      leftSection={<IconWorld size={16} />}
      {...props}
      onClick={() => void visitSite(account.id)}
    >
      {CONTINUE_ON_SITE}
    </Button>
  );
}
