// npm runs this after installing a clone, before packing, and when installing from a git URL.
// In the last case it has not installed the build's own tools.
import { existsSync } from 'node:fs'
import { run } from './setup.js'

// npm 10 runs this on `npm pack --ignore-scripts` too, which would rebuild under a running test.
if (process.env.npm_config_ignore_scripts === 'true') process.exit()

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
