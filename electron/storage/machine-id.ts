import { randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

let known: string | undefined

/**
 * Tells this machine from others even when its host name changes, as a Mac's does with the network.
 * It is kept in the temporary folder, which no two machines share. Undefined if it cannot be kept.
 */
export function machineId(): string | undefined {
  const path = join(tmpdir(), `bivouac-machine-${process.getuid?.() ?? 0}`)
  try {
    if (!known) writeFileSync(path, randomUUID(), { flag: 'wx' })
  } catch {
    // Most often an earlier process has written it.
  }
  try {
    return (known ||= readFileSync(path, 'utf8')) || undefined
  } catch {
    return undefined
  }
}
