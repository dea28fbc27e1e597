import { dirname, extname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { fileNameFor, withSuffix } from '../storage/file-name'
import type { Workbench } from './workbench'

export interface FileKind {
  name: string
  suffix: string
}

/** Offers a name made from `title`, beside the open campaign. Undefined if the user cancels. */
export async function askWhereToSave(
  window: BrowserWindow,
  bench: Workbench,
  title: string,
  { name, suffix }: FileKind,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(usualFolder(bench), fileNameFor(title, suffix)),
    filters: [{ name, extensions: [extname(`file${suffix}`).slice(1)] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  return canceled ? undefined : withSuffix(filePath, suffix)
}

function usualFolder(bench: Workbench): string {
  const { file } = bench.state
  const isSample = file?.path.startsWith(app.getPath('userData'))
  return file && !isSample ? dirname(file.path) : app.getPath('documents')
}
