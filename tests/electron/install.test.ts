import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { withoutAShell } from '../../scripts/setup'
import { bivouacJson, IS_WINDOWS, PLAIN_ENV, ROOT } from '../support/cli'
import { makeFolder } from '../support/folders'
import { readPdf } from '../support/pdf'

test('installed from its tarball, the command works outside the checkout, PDF included', async () => {
  const folder = makeFolder()
  onTestFinished(folder.remove)
  const env = {
    ...PLAIN_ENV,
    ELECTRON_OVERRIDE_DIST_PATH: join(
      bivouacJson('runtime').executable,
      process.platform === 'darwin' ? '../../../..' : '..',
    ),
  }
  const run = (program, ...args) =>
    execFileSync(...withoutAShell(program, args), {
      cwd: folder.path,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    })

  // The build is the one under test, and the Electron is the tests' own: nothing is fetched.
  const tarball = run('npm', 'pack', ROOT, '--ignore-scripts', '--silent').trim()
  run(
    'npm',
    'install',
    '--global',
    '--prefix',
    folder.at('prefix'),
    '--offline',
    '--legacy-peer-deps',
    tarball,
  )
  const installed = IS_WINDOWS
    ? [process.execPath, folder.at('prefix', 'node_modules', 'bivouac', 'bin', 'bivouac.js')]
    : [folder.at('prefix', 'bin', 'bivouac')]
  run(...installed, 'sample', 'club.bivouac.json', '--players', '2', '--rounds', '1')
  run(...installed, 'sheets', 'club.bivouac.json', '--out', 'pack.pdf')
  expect((await readPdf(folder.at('pack.pdf')))[0].text).toContain('Pairings of round 1')
})
