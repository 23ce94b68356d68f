import { fromWireKey } from '@/shared/api/keys';

/**
 * Moves the backend's field errors onto a form: `bast.sign_name` lands on `signName`. False when one of them
 * has no field there, so that it is still shown somewhere.
 */
export function placeErrors(
  fields: Record<string, string>,
  form: { getValues: () => object; setErrors: (errors: Record<string, string>) => void },
): boolean {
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
