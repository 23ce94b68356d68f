import type { Location } from 'react-router';

/** The navigation state that lets a detour, such as signing in, come back to this screen. */
export function returnHere({ pathname, search }: Pick<Location, 'pathname' | 'search'>): { from: string } {
  return { from: pathname + search };
}

export function returnPath(location: Location): string {
  return (location.state as { from?: string } | null)?.from ?? '/';
}
