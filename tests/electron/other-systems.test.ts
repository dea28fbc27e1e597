/** What other systems are documented to do, played here. */
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { sandboxFault } from '../../electron/runtime/sandbox'
import { conflictedCopiesOf } from '../../electron/storage/conflicted-copies'
import { withSuffix } from '../../electron/storage/file-name'
import { Menus } from '../../electron/window/menus'
import { forThisKeyboard } from '../../renderer/ui/keyboard-names'
import { isSupportedNode, withoutAShell } from '../../scripts/setup'
import { createWords } from '../../shared/locales/words'
import { usualPaper } from '../../shared/sheets/pack-options'
import { ROOT } from '../support/cli'
import { makeFolder } from '../support/folders'
import { refusalOf } from '../support/results'

const bars = vi.hoisted(() => [])
vi.mock('electron', () => ({
  Menu: { buildFromTemplate: (template) => template, setApplicationMenu: (bar) => bars.push(bar) },
}))

test('on Windows, npm is started with no shell, so a path keeps its spaces', () => {
  const windows = { platform: 'win32', execPath: '/Program Files/node.exe' }
  const [program, args] = withoutAShell('npx', ['--out=C:\\My Games'], windows)
  expect([program, args]).toEqual([
    windows.execPath,
    [expect.stringMatching(/npx-cli\.js$/), '--out=C:\\My Games'],
  ])
})

test.each([
  ['18.20.4', false],
  ['20.18.0', false],
  ['20.19.0', true],
  ['21.7.0', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['24.0.0', true],
])('Node %s is supported: %s', (version, isSupported) => {
  expect(isSupportedNode(version)).toBe(isSupported)
})

test('when npm 10 runs `prepare` though told to ignore scripts, it starts nothing', () => {
  const env = { npm_config_ignore_scripts: 'true', PATH: '' }
  expect(spawnSync(process.execPath, ['scripts/prepare.js'], { cwd: ROOT, env }).status).toBe(0)
})

test('where user namespaces are denied, the refusal says how to mend the sandbox', () => {
  const refusal = refusalOf(sandboxFault('/nowhere/electron', () => true))
  expect(refusal).toMatch(/sudo chown root .*chrome-sandbox.*sudo chmod 4755/)
  expect(refusal).not.toContain('--no-sandbox')
  expect(sandboxFault('/nowhere/electron', () => false)).toBeUndefined()
})

test('on a Mac, every menu is in the user’s language, and hints name its keys', () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin')
  onTestFinished(() => platform.mockRestore())
  new Menus(
    createWords(() => 'fr'),
    vi.fn(),
  ).show({ file: null, recent: [], preferences: {} })
  const labels = (menu) => menu.map(({ label }) => label)
  expect(labels(bars[0])).toEqual(['Bivouac', 'Fichier', 'Édition', 'Affichage', 'Fenêtre', 'Aide'])
  expect(labels(bars[0][0].submenu)).toContain('Masquer Bivouac')
  expect(forThisKeyboard('Ctrl + D, Alt + ↑', 'Mozilla/5.0 (Macintosh)')).toBe('⌘ + D, ⌥ + ↑')
})

test('paper goes by the region', () => {
  expect(['FR', 'GB', '', 'US', 'CA', 'MX'].map(usualPaper)).toEqual([
    'a4',
    'a4',
    'a4',
    'letter',
    'letter',
    'letter',
  ])
})

test('a new campaign is a .bivouac file, unless the older suffix is typed', async () => {
  const typed = ['club', 'club.json', 'club.bivouac', 'club.bivouac.json']
  expect(typed.map((name) => withSuffix(name, '.bivouac'))).toEqual([
    'club.bivouac',
    'club.bivouac',
    'club.bivouac',
    'club.bivouac.json',
  ])
  const folder = makeFolder()
  onTestFinished(folder.remove)
  for (const name of ['club.bivouac', 'club (1).bivouac', 'club (1).bivouac.links']) {
    writeFileSync(folder.at(name), '')
  }
  expect(await conflictedCopiesOf(folder.at('club.bivouac'))).toEqual([
    folder.at('club (1).bivouac'),
  ])
})
