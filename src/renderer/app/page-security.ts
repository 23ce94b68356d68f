// Imported first: both settings must be in place before any schema or style is made.
import { config } from 'zod';

/** The content security policy allows only the style elements that carry this. */
export const styleNonce = document.querySelector<HTMLMetaElement>('meta[name="style-nonce"]')?.content ?? '';

// Mantine's scroll lock looks for the nonce under this name.
Object.assign(globalThis, { __webpack_nonce__: styleNonce });
// Otherwise zod probes for `eval`, which the policy reports as a violation.
config({ jitless: true });
