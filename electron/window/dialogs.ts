import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, extname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { ok, type Result } from '../../shared/core/result'
import { writeExportFile } from '../storage/export-file'
import { fileNameFor, withSuffix } from '../storage/file-name'
import type { WindowState } from './window-state'

export interface FileKind {
  name: string
  suffix: string
}

/** Undefined if the user cancels. */
export async function askWhichCampaign(
  window: BrowserWindow,
  host: WindowState,
): Promise<string | undefined> {
  const { words } = host
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: usualFolder(host),
    properties: ['openFile'],
    filters: [
      { name: words.t('dialog.campaignFiles'), extensions: ['bivouac', 'json'] },
      { name: words.t('dialog.allFiles'), extensions: ['*'] },
    ],
  })
  return filePaths[0]
}

/** Offers a name made from `title`, beside the open campaign. Undefined if the user cancels. */
export async function askWhereToSave(
  window: BrowserWindow,
  host: WindowState,
  title: string,
  { name, suffix }: FileKind,
): Promise<{ path: string; wasSuffixAdded: boolean } | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(usualFolder(host), fileNameFor(title, suffix)),
    filters: [{ name, extensions: [extname(`file${suffix}`).slice(1)] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled) return undefined
  const path = withSuffix(filePath, suffix)
  return { path, wasSuffixAdded: path !== filePath }
}

/** Asks where, then makes the content and writes it whole. Gives the file's name, or null if cancelled. */
export async function exportFile(
  window: BrowserWindow,
  host: WindowState,
  file: FileKind & { title: string; content: () => string | Promise<string | Uint8Array> },
): Promise<Result<string | null>> {
  const chosen = await askWhereToSave(window, host, file.title, file)
  if (!chosen) return ok(null)
  const { path, wasSuffixAdded } = chosen
  // The system's dialog only asked about the name as it was typed.
  if (wasSuffixAdded && existsSync(path) && !(await askToReplace(window, host, path))) {
    return ok(null)
  }
  const written = await writeExportFile(path, await file.content(), host.state.file?.path)
  return written.ok ? ok(basename(path)) : written
}

async function askToReplace(
  window: BrowserWindow,
  { words: { t } }: WindowState,
  path: string,
): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: t('dialog.exists', { name: basename(path) }),
    buttons: [t('action.cancel'), t('dialog.replace')],
    defaultId: 0,
    cancelId: 0,
  })
  return response === 1
}

function usualFolder(host: WindowState): string {
  const { file } = host.state
  const isSample = file?.path.startsWith(app.getPath('userData'))
  return file && !isSample ? dirname(file.path) : documentsFolder()
}

/** On Windows, asking for it throws when OneDrive's redirection is broken. */
function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return homedir()
  }
}
