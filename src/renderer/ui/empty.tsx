import { Button, EmptyState } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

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
          <Button component={Link} to={link.to}>
            {link.label}
          </Button>
        </EmptyState.Actions>
      )}
    </EmptyState>
  );
}
