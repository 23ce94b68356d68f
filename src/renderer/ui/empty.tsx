import { EmptyState } from '@mantine/core';
import type { ReactNode } from 'react';
import { ButtonLink } from './presets';

interface EmptyProps {
  icon: ReactNode;
  title: string;
  description: string;
  link?: { to: string; label: string };
}

export function Empty({ link, ...content }: EmptyProps): ReactNode {
  return (
    <EmptyState py={56} variant="light" {...content}>
      {link && (
        <EmptyState.Actions>
          <ButtonLink to={link.to}>{link.label}</ButtonLink>
        </EmptyState.Actions>
      )}
    </EmptyState>
  );
}
