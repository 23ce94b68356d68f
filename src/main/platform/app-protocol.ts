import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { protocol, type ProtocolResponse } from 'electron';
import { APP_ORIGIN, APP_SCHEME, IMAGE_PATH } from '@/shared/bridge/app-origin';
import type { Image } from '../data/reads/file-cache';

const ASSET_FOLDERS = /^\/(assets|pdfjs)\//;
const NONCE_PLACEHOLDER = '__STYLE_NONCE__';

const MEDIA_TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

function contentSecurityPolicy(styleNonce: string): string {
  return [
    "default-src 'none'",
    // pdf.js decodes scans with WebAssembly.
    "script-src 'self' 'wasm-unsafe-eval'",
    `style-src 'self' 'nonce-${styleNonce}'`,
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "base-uri 'self'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

function respond(body: Uint8Array | string, mediaType: string, policy: string): ProtocolResponse {
  return {
    data: Buffer.from(body),
    headers: {
      'content-type': mediaType,
      'content-security-policy': policy,
      'x-content-type-options': 'nosniff',
    },
  };
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: APP_SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ]);
}

export function serveApp(
  rendererDir: string,
  findImage: (query: URLSearchParams) => Promise<Image | null>,
): void {
  async function answer(url: URL): Promise<ProtocolResponse | null> {
    if (!url.href.startsWith(`${APP_ORIGIN}/`)) return null;
    if (url.pathname === IMAGE_PATH) {
      const image = await findImage(url.searchParams);
      // A backend's SVG is a picture here, never a page that runs.
      return image && respond(image.bytes, image.mediaType, "default-src 'none'; sandbox");
    }

    const nonce = randomBytes(16).toString('base64');
    if (ASSET_FOLDERS.test(url.pathname)) {
      // The path stays percent-encoded, and the URL parser has already resolved its dot segments.
      const file = path.join(rendererDir, url.pathname);
      if (!file.startsWith(rendererDir + path.sep)) return null;
      const mediaType = MEDIA_TYPES[path.extname(file)] ?? 'application/octet-stream';
      return respond(await readFile(file), mediaType, contentSecurityPolicy(nonce));
    }
    // Every other path is one of the router's.
    const page = await readFile(path.join(rendererDir, 'index.html'), 'utf8');
    return respond(
      page.replace(NONCE_PLACEHOLDER, nonce),
      'text/html; charset=utf-8',
      contentSecurityPolicy(nonce),
    );
  }

  // oxlint-disable-next-line typescript/no-deprecated -- `handle` first loads Node's fetch, while the window waits
  protocol.registerBufferProtocol(APP_SCHEME, ({ url }, send) => {
    void answer(new URL(url))
      .catch(() => null)
      .then((response) => send(response ?? { statusCode: 404, data: Buffer.alloc(0) }));
  });
}
