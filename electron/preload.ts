import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from '../shared/api'
import { CHANNELS } from './channels'

const bridge: Bridge<File> = {
  ask: (name, input) => ipcRenderer.invoke(CHANNELS.ask, name, input),
  openDropped: (file) => ipcRenderer.invoke(CHANNELS.openDropped, webUtils.getPathForFile(file)),
  listen(listener) {
    ipcRenderer.on(CHANNELS.event, (_sender, event: string) => listener(event))
  },
}

contextBridge.exposeInMainWorld('bivouac', bridge)
