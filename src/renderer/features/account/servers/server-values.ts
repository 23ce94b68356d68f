import type { ServerSettings } from '@/shared/bridge/server-settings';
import { DOCUMENT_KINDS } from '@/shared/domain/orders/order-documents';

export type Values = Record<string, unknown> & { documentNames: Record<string, string> };

export function valuesOf(settings: ServerSettings): Values {
  const documentNames = Object.fromEntries(
    DOCUMENT_KINDS.map((kind) => [kind, settings.documentNames[kind] ?? '']),
  );
  return {
    ...Object.fromEntries(Object.entries(settings).map(([key, value]) => [key, value ?? ''])),
    taxPercent: String(settings.taxPercent),
    documentNames,
  };
}

/** An empty field means the default, and an address typed without its scheme means HTTPS. */
export function settingsOf({ documentNames, taxPercent, ...values }: Values): unknown {
  const tidy = (key: string, value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    const text = value.trim();
    if (text === '') return key === 'backendUrl' ? '' : null;
    return /Url$|Origin$/.test(key) && !text.includes('://') ? `https://${text}` : text;
  };
  return {
    ...Object.fromEntries(Object.entries(values).map(([key, value]) => [key, tidy(key, value)])),
    taxPercent: taxPercent === '' ? undefined : Number(taxPercent),
    documentNames: Object.fromEntries(
      Object.entries(documentNames).flatMap(([kind, name]) =>
        name.trim() === '' ? [] : [[kind, name.trim()]],
      ),
    ),
  };
}
