export const MAX_DEGREES = { latitude: 90, longitude: 180 } as const;
export type Axis = keyof typeof MAX_DEGREES;

/** Decimal degrees, typed with a point or a comma. Empty stays empty, and anything else is null. */
export function normaliseDegrees(typed: string, axis: Axis): string | null {
  const text = typed.trim().replace('−', '-').replace(',', '.');
  if (text === '') return '';
  return /^-?\d{1,3}(\.\d{1,20})?$/.test(text) && Math.abs(Number(text)) <= MAX_DEGREES[axis] ? text : null;
}

/** Both at once, as a map copies them: `-6.9, 107.6`. A lone `-6,9` is one number. */
export function splitCoordinates(pasted: string): Record<Axis, string> | null {
  const text = pasted.trim().replace(/^\((.*)\)$/, '$1');
  const parts = text.split(text.includes('.') ? /[,;\s]+/ : /[,;]?\s+|;/);
  const latitude = normaliseDegrees(parts[0] ?? '', 'latitude');
  const longitude = normaliseDegrees(parts[1] ?? '', 'longitude');
  return parts.length === 2 && latitude && longitude ? { latitude, longitude } : null;
}
