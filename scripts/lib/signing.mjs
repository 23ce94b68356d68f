import { SetupError } from './run.mjs';

const SIGNING_VARIABLE = /^(CSC_|WIN_CSC_|APPLE_|AZURE_)/;

/** The builder's options for Azure's signing service, by the variable that gives each. */
const AZURE = {
  endpoint: 'AZURE_SIGNING_ENDPOINT',
  codeSigningAccountName: 'AZURE_SIGNING_ACCOUNT',
  certificateProfileName: 'AZURE_SIGNING_PROFILE',
  publisherName: 'AZURE_SIGNING_PUBLISHER',
};

/**
 * A Windows key now lives in a cloud service or on a token, whose driver shows it in the certificate store.
 * @param {NodeJS.ProcessEnv} env
 * @returns {import('electron-builder').WindowsConfiguration | null}
 */
function windowsKey(env) {
  const missing = Object.values(AZURE).filter((name) => env[name] === undefined);
  if (missing.length < Object.keys(AZURE).length) {
    if (missing.length > 0) throw new SetupError(`Signing with Azure also needs ${missing.join(', ')}.`);
    const azureSignOptions = /** @type {Record<keyof typeof AZURE, string>} */ (
      Object.fromEntries(Object.entries(AZURE).map(([option, name]) => [option, env[name]]))
    );
    return { azureSignOptions };
  }
  const signingHashAlgorithms = /** @type {['sha256']} */ (['sha256']);
  if (env.WIN_CSC_SHA1)
    return { signtoolOptions: { signingHashAlgorithms, certificateSha1: env.WIN_CSC_SHA1 } };
  return (env.WIN_CSC_LINK ?? env.CSC_LINK) ? { signtoolOptions: { signingHashAlgorithms } } : null;
}

/**
 * What the builder needs beyond its file, given the secrets that the environment holds.
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env loses its empty secrets
 * @returns {import('electron-builder').Configuration}
 */
export function signingOptions(platform, env) {
  // GitHub passes a missing secret as an empty text, which the builder would take for a path.
  for (const name of Object.keys(env)) if (SIGNING_VARIABLE.test(name) && env[name] === '') delete env[name];
  if (platform === 'linux') return {};
  if (platform === 'win32') {
    const win = windowsKey(env);
    return win ? { forceCodeSigning: true, win } : {};
  }
  if (env.CSC_LINK ?? env.CSC_NAME) return { forceCodeSigning: true };
  // The hardened runtime refuses libraries that no team has signed, Electron's own included.
  return { mac: { identity: '-', hardenedRuntime: false, notarize: false } };
}

/**
 * Windows and macOS warn against an unsigned installer, or block it. Linux packages carry no signature.
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 */
export function refuseUnsigned(platform, env) {
  if (platform === 'linux' || signingOptions(platform, env).forceCodeSigning) return;
  throw new SetupError(
    'A release must be signed, but the environment names no key: see docs/releasing.md. Pass --unsigned to build it anyway.',
  );
}
