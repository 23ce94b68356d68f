/** Encrypts with the system's keyring, where there is one. */
export interface SecretBox {
  protection: 'keyring' | 'file';
  seal(text: string): Promise<string>;
  /** Rejects when the keyring does not open it, which may pass. */
  open(sealed: string): Promise<string>;
}
