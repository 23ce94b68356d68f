import { useMediaQuery } from '@mantine/hooks';

/** The window is too narrow for the full sidebar, or for two columns. */
export function useCompact(): boolean {
  return useMediaQuery('(max-width: 1023px)', false, { getInitialValueInEffect: false });
}
