import type { ReactNode } from 'react';
import { problemOf } from '../lib/bridge';
import { Notice } from './presets';

export function SignInProblem({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  return <Notice color="red">{problemOf(error)}</Notice>;
}
