import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** A path under `out/`. The build puts every main-process chunk directly in `out/main`. */
export function builtPath(...parts: string[]): string {
  return join(dirname(fileURLToPath(import.meta.url)), '..', ...parts)
}
