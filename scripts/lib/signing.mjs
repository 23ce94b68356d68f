const SIGNING_VARIABLE = /^(CSC_|WIN_CSC_|APPLE_)/;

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
  const certificate = env.CSC_LINK ?? (platform === 'win32' ? env.WIN_CSC_LINK : env.CSC_NAME);
  if (certificate !== undefined) return { forceCodeSigning: true };
  // The hardened runtime refuses libraries that no team has signed, Electron's own included.
  return platform === 'darwin' ? { mac: { identity: '-', hardenedRuntime: false, notarize: false } } : {};
}
