import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { problemOf } from '../lib/bridge';

export function SignInProblem({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  return (
    <Alert color="red" p="xs">
      {problemOf(error)}
    </Alert>
  );
}
