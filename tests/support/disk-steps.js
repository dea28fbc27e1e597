// Stands between a program and its disk. As a preload, with KILL_AT_STEP, it kills the process there.
import fs from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { fileURLToPath } from 'node:url'

const handle = await fs.open(fileURLToPath(import.meta.url))
const STEPS = [
  [fs, ['writeFile', 'open', 'rename', 'rm', 'mkdir']],
  [Object.getPrototypeOf(handle), ['writeFile', 'sync']],
]
await handle.close()

/** Calls `onStep(number)` before each call that changes the disk. Gives the function that stops it. */
export function watchDisk(onStep) {
  let steps = 0
  const originals = STEPS.flatMap(([owner, names]) =>
    names.map((name) => [owner, name, owner[name]]),
  )
  for (const [owner, name, original] of originals) {
    owner[name] = async function (...args) {
      onStep(++steps)
      return original.apply(this, args)
    }
  }
  syncBuiltinESMExports()
  return () => {
    for (const [owner, name, original] of originals) owner[name] = original
    syncBuiltinESMExports()
  }
}

/** Makes the next calls of one function fail as another system's would. Gives the function that stops it. */
export function failCalls(name, code, times = Infinity) {
  const original = fs[name]
  fs[name] = async (...args) => {
    if (times-- > 0) throw Object.assign(new Error(code), { code, syscall: name })
    return original(...args)
  }
  syncBuiltinESMExports()
  return () => {
    fs[name] = original
    syncBuiltinESMExports()
  }
}

const fatal = Number(process.env.KILL_AT_STEP)
if (fatal) watchDisk((step) => step === fatal && process.kill(process.pid, 'SIGKILL'))
