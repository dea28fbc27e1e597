import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const BIN = fileURLToPath(new URL('../../bin/bivouac.js', import.meta.url))

/** An English machine with no display. */
export const PLAIN_ENV = { ...process.env, LC_ALL: 'C', DISPLAY: '', WAYLAND_DISPLAY: '' }

/** Runs the built command line. */
export function bivouac(args, options = {}) {
  const settings = { encoding: 'utf8', env: PLAIN_ENV, maxBuffer: 2 ** 28, ...options }
  return spawnSync(process.execPath, [BIN, ...args.map(String)], settings)
}

export function bivouacJson(...args) {
  const { status, stdout, stderr } = bivouac([...args, '--json'])
  if (status !== 0) throw new Error(`bivouac ${args.join(' ')} gave ${status}: ${stderr}`)
  return JSON.parse(stdout)
}

/** For a test of signals, modes, links or a shell's limits, which Windows does not have as such. */
export const IS_WINDOWS = process.platform === 'win32'
