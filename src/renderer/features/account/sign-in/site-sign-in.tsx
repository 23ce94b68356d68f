import { Button, type ButtonProps } from '@mantine/core';
import { IconWorld } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useServer } from '@/renderer/lib/session';
import { SignInProblem } from '@/renderer/ui/sign-in-problem';
import { useSignIn } from '@/renderer/ui/use-sign-in';
import type { Role } from '@/shared/domain/orders/order-actions';

const LABELS = { buyer: 'Masuk lewat situs operator', seller: 'Masuk lewat situs penjual' };

/** Needs none of the addresses that operators do not publish. The window closes by itself once the user is in. */
export function SiteSignIn({ as: role, ...props }: ButtonProps & { as: Role }): ReactNode {
  const signIn = useSignIn(useServer().id);
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconWorld size={18} />}
        loading={signIn.isPending}
        {...props}
        onClick={() => signIn.mutate({ onSiteAs: role })}
      >
        {LABELS[role]}
      </Button>
      <SignInProblem error={signIn.error} />
    </>
  );
}
