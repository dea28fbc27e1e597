// npm runs this after installing a clone, before packing, and when installing from a git URL.
// In the last case it has not installed the build's own tools.
import { existsSync } from 'node:fs'
import { run } from './setup.js'

if (!existsSync(new URL('../node_modules/electron-vite', import.meta.url))) {
  run(
    'npm',
    'ci',
    '--global=false',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--loglevel=error',
  )
}
run('npm', 'run', '--global=false', '--silent', 'build')
