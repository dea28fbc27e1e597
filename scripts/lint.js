/** Runs ESLint on everything, and fails on any warning. `--fix` mends what it can. */
import { ESLint } from 'eslint'

// The type checker starts afresh each time it first meets a Vue file's script, which costs seconds.
// A pass with no rules shows it all of them, so that the real pass shares one checker.
await new ESLint({ ruleFilter: () => false }).lintFiles('**/*.vue')

const eslint = new ESLint({ fix: process.argv.includes('--fix') })
const results = await eslint.lintFiles('.')
await ESLint.outputFixes(results)
const formatter = await eslint.loadFormatter()
console.log(await formatter.format(results))
process.exitCode = results.some(({ messages }) => messages.length > 0) ? 1 : 0
