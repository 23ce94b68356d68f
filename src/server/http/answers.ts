import type { Instant } from '@/shared/domain/dates';

/** Success under `/buyer` and `/seller`. */
export function done(message: string, data?: object | null): object {
  return { code: 200, message, data };
}

/** Success under the older `/apiv1`. */
export function legacyDone(message: string, result: object | null = null): object {
  return { status: 'success', message, result };
}

/** Laravel writes microseconds. */
export function timestamp(moment: Instant): string {
  return moment.replace('Z', '000Z');
}
