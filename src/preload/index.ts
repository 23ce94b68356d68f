import { contextBridge, ipcRenderer } from 'electron';
import type { BridgeEvent } from '@/shared/bridge/events';
import { BRIDGE_GLOBAL, EVENT_CHANNEL, REQUEST_CHANNEL, type Bridge } from '@/shared/bridge/transport';

const bridge: Bridge = {
  invoke: (channel, input) => ipcRenderer.invoke(REQUEST_CHANNEL, channel, input),
  subscribe(listener) {
    // The IPC event itself would hand the page a sender, so only its payload is passed on.
    const forward = (_: unknown, event: BridgeEvent): void => listener(event);
    ipcRenderer.on(EVENT_CHANNEL, forward);
    return () => {
      ipcRenderer.off(EVENT_CHANNEL, forward);
    };
  },
};

contextBridge.exposeInMainWorld(BRIDGE_GLOBAL, bridge);
