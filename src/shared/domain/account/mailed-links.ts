// People paste the whole link from an e-mail as often as the code in it, and mail programs wrap it in spaces or brackets.

function linkIn(pasted: string): URL | null {
  // Codes are often Base64, where a plus sign is not a space.
  return URL.parse(pasted.replace(/^[\s<"']+|[\s>"']+$/g, '').replaceAll('+', '%2B'));
}

export function signInMethodIn(pasted: string): { token: string } | { code: string } {
  const query = linkIn(pasted)?.searchParams;
  const token = query?.get('token');
  return token ? { token } : { code: query?.get('code') ?? pasted };
}

export function resetTokenIn(pasted: string): string {
  const link = linkIn(pasted);
  return link
    ? (link.searchParams.get('token') ?? link.pathname.split('/').findLast(Boolean) ?? '')
    : pasted.trim();
}

/** The query stays as it was written, since any change breaks its signature. */
export function verificationIn(pasted: string): { school: string; hash: string; query: string } | null {
  const [, school, hash, query] = /\/verify\/([\w-]+)\/([\w-]+)\?([^\s#>"']+)/.exec(pasted) ?? [];
  return school && hash && query ? { school, hash, query } : null;
}
