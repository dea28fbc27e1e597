// Builds the app for this platform into dist/, around the Electron that the tests use.
// Arguments go on to electron-builder: `--dir` for no installer. Run `npm run build` first.
import { spawnSync } from 'node:child_process'
import { dirname, join } from 'node:path'
import { electronExecutable, run } from './setup.js'

const executable = electronExecutable()
const folder = process.platform === 'darwin' ? join(executable, '../../../..') : dirname(executable)
const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
const { stdout } = spawnSync(executable, ['-p', 'process.versions.electron'], {
  env,
  encoding: 'utf8',
})

run(
  'npx',
  'electron-builder',
  `--config.electronDist=${folder}`,
  `--config.electronVersion=${stdout.trim()}`,
  ...process.argv.slice(2),
)
