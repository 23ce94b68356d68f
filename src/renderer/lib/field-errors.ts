import type { z } from 'zod';
import { fromWireKey } from '@/shared/api/keys';

interface Form {
  getValues: () => object;
  setErrors: (errors: Record<string, string>) => void;
}

/**
 * Moves the backend's field errors onto a form: `bast.sign_name` lands on `signName`. False when one of them
 * has no field there, so that it is still shown somewhere.
 */
export function placeErrors(fields: Record<string, string>, form: Form): boolean {
  const names = Object.keys(form.getValues());
  const placed = Object.entries(fields).flatMap(([path, message]) => {
    const name = path
      .split('.')
      .map(fromWireKey)
      .findLast((part) => names.includes(part));
    return name === undefined ? [] : [[name, message] as const];
  });
  form.setErrors(Object.fromEntries(placed));
  return placed.length === Object.keys(fields).length;
}

/** The options of a write whose field errors belong on this form. */
export function errorsOn(form: Form): { onInvalid: (fields: Record<string, string>) => boolean } {
  return { onInvalid: (fields) => placeErrors(fields, form) };
}

/** What a schema finds wrong, by the path of each field. */
export function problemsIn(schema: z.ZodType, input: unknown): Record<string, string> {
  const issues = schema.safeParse(input).error?.issues ?? [];
  return Object.fromEntries(issues.toReversed().map(({ path, message }) => [path.join('.'), message]));
}

/** For nested forms: `bank_account.no` becomes `bankAccount.no`. `renamed` has the fields that the form calls otherwise. */
export function toFormPaths(
  fields: Record<string, string>,
  renamed: Record<string, string> = {},
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(fields).map(([wirePath, message]) => {
      const path = wirePath
        .replace(/^content\./, '')
        .split('.')
        .map(fromWireKey)
        .join('.');
      return [renamed[path] ?? path, message];
    }),
  );
}
