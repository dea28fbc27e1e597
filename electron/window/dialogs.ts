import { basename, dirname, extname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { FILE_SUFFIX } from '../../shared/campaign/schema'
import { ok, refuse, type Result } from '../../shared/core/result'
import { writeDurably } from '../storage/durable-write'
import { inFile, onDisk } from '../storage/faults'
import { fileNameFor, withSuffix } from '../storage/file-name'
import type { Workbench } from './workbench'

export interface FileKind {
  name: string
  suffix: string
}

/** Undefined if the user cancels. */
export async function askWhichCampaign(
  window: BrowserWindow,
  { words }: Workbench,
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    properties: ['openFile'],
    filters: [
      { name: words.t('dialog.campaignFiles'), extensions: ['json'] },
      { name: words.t('dialog.allFiles'), extensions: ['*'] },
    ],
  })
  return filePaths[0]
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

/** Asks where, then makes the content and writes it whole. Gives the file's name, or null if cancelled. */
export async function exportFile(
  window: BrowserWindow,
  bench: Workbench,
  file: FileKind & { title: string; content: () => string | Promise<string | Uint8Array> },
): Promise<Result<string | null>> {
  const path = await askWhereToSave(window, bench, file.title, file)
  if (!path) return ok(null)
  if (path.endsWith(FILE_SUFFIX) || path === bench.state.file?.path) {
    return inFile(path, refuse('file.exportOverCampaign'))
  }
  const content = await file.content()
  const written = inFile(path, await onDisk(() => writeDurably(path, content)))
  return written.ok ? ok(basename(path)) : written
}

function usualFolder(bench: Workbench): string {
  const { file } = bench.state
  const isSample = file?.path.startsWith(app.getPath('userData'))
  return file && !isSample ? dirname(file.path) : app.getPath('documents')
}
