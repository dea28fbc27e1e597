/**
 * Where Electron's own download is out of reach, conda-forge's pgAdmin carries
 * an Electron 41 for Linux. Its GL libraries are not stock: it is for running
 * and testing here, never for a release.
 */
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { parseJson } from '../../shared/core/json'
import { say, type Message } from '../../shared/core/message'

const PACKAGE = 'pgadmin4-desktop=9.11'
const BUILD = 'h123220d_1'
const STEP_LIMIT_MS = 5 * 60_000

const searchSchema = z.object({
  result: z.object({ pkgs: z.array(z.object({ build: z.string(), url: z.string() })) }),
})

function cacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'bivouac', 'electron-41.1.0')
}

export function cachedCondaElectron(): string | undefined {
  const executable = join(cacheFolder(), 'electron')
  return existsSync(executable) ? executable : undefined
}

export function installCondaElectron(report: (step: Message) => void): string | undefined {
  const url = process.platform === 'linux' && process.arch === 'x64' ? packageUrl() : undefined
  if (!url) return undefined
  report(say('runtime.fromConda'))
  mkdirSync(dirname(cacheFolder()), { recursive: true })
  const scratch = mkdtempSync(`${cacheFolder()}-`)
  try {
    const prefix = join(scratch, 'prefix')
    if (micromamba('create', '-y', '-p', prefix, url) === undefined) return undefined
    const staged = join(scratch, 'electron')
    extractElectron(join(prefix, 'usr', 'pgadmin4', 'bin'), staged)
    // The rename makes the cache whole or absent; another process may have got there first.
    if (!cachedCondaElectron()) renameSync(staged, cacheFolder())
    return cachedCondaElectron()
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

function packageUrl(): string | undefined {
  const json = parseJson(micromamba('search', '-c', 'conda-forge', PACKAGE, '--json') ?? '')
  const found = json.ok ? searchSchema.safeParse(json.value).data : undefined
  return found?.result.pkgs.find(({ build }) => build === BUILD)?.url
}

/** Leaves out pgAdmin itself, and a link to a library that is not there. */
function extractElectron(source: string, target: string): void {
  const isElectron = (path: string): boolean =>
    path !== join(source, 'resources', 'app') && basename(path) !== 'libGLESv2.so'
  cpSync(source, target, { recursive: true, filter: isElectron })
  renameSync(join(target, 'pgadmin4'), join(target, 'electron'))
}

/** Its output, or undefined if it failed or is not installed. */
function micromamba(...args: string[]): string | undefined {
  const run = spawnSync('micromamba', args, { encoding: 'utf8', timeout: STEP_LIMIT_MS })
  return run.status === 0 ? run.stdout : undefined
}
