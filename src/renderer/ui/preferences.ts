import type { Preferences } from '@/shared/bridge/preferences';
import { invoke } from '../lib/bridge';
import { showError } from './toast';

export function savePreferences(changes: Partial<Preferences>): void {
  invoke('app.savePreferences', changes).catch(showError);
}
