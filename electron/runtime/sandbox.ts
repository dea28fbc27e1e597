/** Tells why Chromium's sandbox cannot start, as on Ubuntu 24.04. It is never switched off for a user. */
import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { refuse, type Refused } from '../../shared/core/result'
import { sandboxFlags } from './find-electron'

const SETUID = 0o4000

function lacksUserNamespaces(): boolean {
  if (process.platform !== 'linux' || sandboxFlags().length > 0) return false
  return Boolean(spawnSync('unshare', ['--user', '--map-root-user', 'true']).status)
}

/** The sandbox needs either user namespaces, or its helper owned by root. Ask only after a failure. */
export function sandboxFault(
  executable: string,
  isDenied = lacksUserNamespaces,
): Refused | undefined {
  const helper = join(dirname(executable), 'chrome-sandbox')
  const stats = statSync(helper, { throwIfNoEntry: false })
  const isHelped = stats?.uid === 0 && (stats.mode & SETUID) !== 0
  return isHelped || !isDenied() ? undefined : refuse('runtime.sandbox', { helper })
}
