import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ESLint } from 'eslint'
import typescript from 'typescript-eslint'
import { expect, test } from 'vitest'
import { ROOT } from './support/cli'

const eslint = new ESLint({ cwd: ROOT, overrideConfig: typescript.configs.disableTypeChecked })

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath })
  return messages.map(({ ruleId }) => ruleId)
}

test.each([
  ['shared/rules/raid/a.ts', "import '../encounter/definition'"],
  ['shared/rules/raid/a.ts', "import '../../campaign/model/schema'"],
  ['shared/campaign/a.ts', "import '../locales/words'"],
  ['shared/campaign/a.ts', "import 'vue'"],
  ['shared/sheets/a.ts', "import 'node:fs'"],
  ['shared/dice/a.ts', 'export const roll = Math.random()'],
  ['shared/dice/a.ts', 'export const now = new Date()'],
  ['shared/core/a.ts', "import '../../electron/clock'"],
  ['shared/campaign/model/a.ts', "import '../results/verdict'"],
  ['shared/campaign/file/a.ts', "import '../commands/perform'"],
  ['shared/campaign/armies/a.ts', "import '../../rules/night/traits'"],
  ['shared/locales/a.ts', "import '../api'"],
  ['electron/session/a.ts', "import 'electron'"],
  ['renderer/a.ts', "export { perform } from '../shared/campaign/commands/perform'"],
  ['renderer/ui/a.ts', "import '../stores/campaign'"],
  ['renderer/desk/raid/a.ts', "import '../../stores/campaign'"],
  ['renderer/a.ts', "import '../electron/clock'"],
])('the linter stops %s from: %s', async (path, code) => {
  expect(await brokenRules(path, code)).toEqual([expect.stringContaining('no-restricted-')])
})

test('and lets imports run downhill', async () => {
  expect(await brokenRules('shared/campaign/file/a.ts', "import '../model/campaign'")).toEqual([])
})

test('every part of the campaign is in a folder that the linter ranks', async () => {
  for (const entry of readdirSync(join(ROOT, 'shared/campaign'), { withFileTypes: true })) {
    expect(entry.isDirectory(), entry.name).toBe(true)
    const above = entry.name === 'sample' ? 'forecast/forecast' : 'sample/sample'
    const broken = await brokenRules(`shared/campaign/${entry.name}/a.ts`, `import '../${above}'`)
    expect(broken, entry.name).toHaveLength(1)
  }
})
