import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { failureOf } from '../../lib/bridge';

export function SignInProblem({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  const { title, message } = failureOf(error);
  return (
    <Alert color="red" p="xs" title={title}>
      {message}
    </Alert>
  );
}
