import type { Preferences } from '@/shared/bridge/preferences';
import { showError } from '../ui/toast';
import { invoke } from './bridge';

export function savePreferences(changes: Partial<Preferences>): void {
  invoke('app.savePreferences', changes).catch(showError);
}
