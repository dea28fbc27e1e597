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
  ['shared/rules/raid/a.ts', "import '../encounter/reference'"],
  ['shared/rules/raid/a.ts', "import '../../campaign/schema'"],
  ['shared/campaign/a.ts', "import '../locales/words'"],
  ['shared/campaign/a.ts', "import 'vue'"],
  ['shared/sheets/a.ts', "import 'node:fs'"],
  ['shared/dice/a.ts', 'export const roll = Math.random()'],
  ['shared/dice/a.ts', 'export const now = new Date()'],
  ['shared/core/a.ts', "import '../../electron/clock'"],
  ['renderer/a.ts', "import '../electron/clock'"],
])('the linter stops %s from: %s', async (path, code) => {
  expect(await brokenRules(path, code)).toEqual([expect.stringContaining('no-restricted-')])
})

test('and lets imports run downhill', async () => {
  expect(await brokenRules('shared/campaign/a.ts', "import '../rules/raid/definition'")).toEqual([])
})
