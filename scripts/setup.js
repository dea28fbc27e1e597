// What `npm start` and `npm test` do first. Plain JavaScript with no imports but
// Node's, since on a fresh clone nothing else is installed yet.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..')
export const BIVOUAC = join(ROOT, 'bin', 'bivouac.js')

/** Electron's shared libraries, by the Debian package that brings each. */
const LIBRARIES = {
  'libgtk-3-0': 'libgtk-3.so.0',
  libnss3: 'libnss3.so',
  libasound2: 'libasound.so.2',
  libgbm1: 'libgbm.so.1',
}
const VIRTUAL_DISPLAY = { xvfb: 'Xvfb' }

/**
 * Runs a command in the project, and ends the script if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && /^np[mx]$/.test(command)
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', shell })
  if (error) console.error(`${command}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * Installs what is missing, builds, and finds an Electron.
 * @param {{ virtualDisplay: boolean }} needs
 */
export function setUp(needs) {
  installPackages()
  if (process.platform === 'linux') installSystemPackages(needs.virtualDisplay)
  run('npm', 'run', '--silent', 'build')
  run(process.execPath, BIVOUAC, 'runtime')
}

/** @returns {string} the Electron executable that `setUp` found */
export function electronExecutable() {
  const args = [BIVOUAC, 'runtime', '--json']
  const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' })
  /** @type {unknown} */
  const runtime = JSON.parse(stdout)
  return /** @type {{ executable: string }} */ (runtime).executable
}

/** Installs again only when the lockfile is not the one last installed. */
export function installPackages() {
  const stamp = join(ROOT, 'node_modules', '.installed-lockfile')
  const lockfile = readFileSync(join(ROOT, 'package-lock.json'))
  const wanted = createHash('sha256').update(lockfile).digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return
  run(
    'npm',
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  )
  writeFileSync(stamp, wanted)
}

/** @param {boolean} virtualDisplay */
function installSystemPackages(virtualDisplay) {
  const { stdout: known, status } = spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8' })
  const missing = [
    ...Object.entries(LIBRARIES).filter(([, library]) => status === 0 && !known.includes(library)),
    ...Object.entries(VIRTUAL_DISPLAY).filter(([, program]) => virtualDisplay && !has(program)),
  ].map(([name]) => name)
  if (missing.length === 0) return
  if (process.getuid?.() !== 0 || !has('apt-get')) {
    console.error(`Some system packages are missing. On Debian or Ubuntu, run:
  sudo apt-get install ${missing.join(' ')}`)
    process.exit(1)
  }
  process.env.DEBIAN_FRONTEND = 'noninteractive'
  run('apt-get', 'update', '-qq')
  run('apt-get', 'install', '-y', '-qq', ...missing)
}

/** @param {string} program */
function has(program) {
  return (process.env.PATH ?? '').split(':').some((folder) => existsSync(join(folder, program)))
}
