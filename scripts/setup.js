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
  // Ubuntu 24.04 has renamed it.
  'libasound2t64 | libasound2': 'libasound.so.2',
  libgbm1: 'libgbm.so.1',
}
const VIRTUAL_DISPLAY = { xvfb: 'Xvfb' }

/**
 * On Windows, npm and npx are batch files, which only a shell can start, and a shell would cut a path
 * at its spaces. So their own scripts are given to Node, which has them beside it there.
 * @param {string} command
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function withoutAShell(command, args, { platform, execPath } = process) {
  if (platform !== 'win32' || !/^np[mx]$/.test(command)) return [command, args]
  return [
    execPath,
    [join(dirname(execPath), 'node_modules', 'npm', 'bin', `${command}-cli.js`), ...args],
  ]
}

/**
 * Under an older Node, npm leaves out a native binding in silence.
 * @param {string} version
 */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22
}

/**
 * Runs a command in the project, and ends the script if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  const { status, error } = spawnSync(...withoutAShell(command, args), {
    cwd: ROOT,
    stdio: 'inherit',
  })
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

/** Installs again only when the lockfile, or the Node that it was installed for, has changed. */
export function installPackages() {
  if (!isSupportedNode(process.versions.node)) {
    console.error(
      `Bivouac needs Node.js 20.19 or a later 20, or else 22.12 or later. This is ${process.version}.`,
    )
    process.exit(1)
  }
  const stamp = join(ROOT, 'node_modules', '.installed-lockfile')
  const lockfile = readFileSync(join(ROOT, 'package-lock.json'))
  const wanted = createHash('sha256')
    .update(lockfile)
    .update(process.versions.modules)
    .digest('hex')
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
  sudo apt-get satisfy '${missing.join(', ')}'`)
    process.exit(1)
  }
  process.env.DEBIAN_FRONTEND = 'noninteractive'
  run('apt-get', 'update', '-qq')
  run('apt-get', 'satisfy', '-y', '-qq', missing.join(', '))
}

/** @param {string} program */
function has(program) {
  return (process.env.PATH ?? '').split(':').some((folder) => existsSync(join(folder, program)))
}
