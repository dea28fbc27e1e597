/** Finds an Electron to run, and fetches one if the machine has none. */
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { say, type Message } from '../../shared/core/message'
import { ok, refuse, type Result } from '../../shared/core/result'
import { cachedCondaElectron, installCondaElectron } from './conda-electron'

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
}

export interface Runtime {
  executable: string
  source: 'override' | 'package' | 'conda'
}

/** `report` hears of each slow step before it starts. */
export function findElectron(report: (step: Message) => void): Result<Runtime> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) {
    const executable = join(override, EXECUTABLES[process.platform] ?? 'electron')
    if (existsSync(executable)) return ok({ executable, source: 'override' })
    return refuse('runtime.badOverride', { executable })
  }
  const runtime =
    from('package', packagedElectron()) ??
    from('conda', cachedCondaElectron()) ??
    from('package', downloadElectron(report)) ??
    from('conda', installCondaElectron(report))
  return runtime ? ok(runtime) : refuse('runtime.none')
}

/** Chromium will not start as root with its sandbox; everyone else keeps it. */
export function sandboxFlags(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : []
}

/** An editor's terminal may set this, which would start Electron as plain Node. */
export function electronEnvironment(): NodeJS.ProcessEnv {
  return { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
}

function from(source: Runtime['source'], executable: string | undefined): Runtime | undefined {
  return executable === undefined ? undefined : { executable, source }
}

function electronPackage(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}

function packagedElectron(): string | undefined {
  const folder = electronPackage()
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined
  const executable = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))
  return existsSync(executable) ? executable : undefined
}

function downloadElectron(report: (step: Message) => void): string | undefined {
  const folder = electronPackage()
  if (!folder) return undefined
  report(say('runtime.downloading'))
  // The installer shows its own progress and, if it fails, its own reason: a proxy, a checksum, a full
  // disk. It gives up by itself on a line that goes silent, and a slow one is left to finish.
  spawnSync(process.execPath, ['--stack-trace-limit=0', join(folder, 'install.js')], {
    stdio: ['ignore', 'ignore', 'inherit'],
  })
  return packagedElectron()
}
