import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Command } from 'commander'
import { say } from '../../shared/core/message'
import { ok, refuse, type Result } from '../../shared/core/result'
import { builtPath } from '../built-path'
import { electronEnvironment, findElectron, sandboxFlags } from '../runtime/find-electron'
import { sandboxFault } from '../runtime/sandbox'
import { readCampaign } from './campaign-access'
import { sentence, warn, words, type Report } from './terminal'
import { reporting, UsageError } from './usage'

const { t } = words

export function addAppCommands(program: Command): void {
  program.command('runtime').description(t('cli.command.runtime')).action(reporting(showRuntime))

  program
    .argument('[file]', t('cli.command.open'))
    .allowExcessArguments()
    .action(reporting((path?: string) => openApp(path, program.args)))
}

function showRuntime(): Result<Report> {
  const runtime = findElectron(warn)
  if (!runtime.ok) return runtime
  const { source, executable } = runtime.value
  return ok(sentence(say(`runtime.${source}`, { executable }), runtime.value))
}

async function openApp(path: string | undefined, args: string[]): Promise<Result<Report>> {
  if (path !== undefined) {
    const isAWord = !/[./\\]/.test(path) && !existsSync(path)
    if (isAWord || args.length > 1) {
      throw new UsageError(say('usage.unknownCommand', { name: path }))
    }
    const ledger = await readCampaign(path)
    if (!ledger.ok) return ledger
  }
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) {
    return refuse('runtime.noDisplay')
  }
  const runtime = findElectron(warn)
  if (!runtime.ok) return runtime

  const appArguments = [...sandboxFlags(), builtPath('..'), ...(path ? [resolve(path)] : [])]
  const settings = { stdio: 'inherit', env: electronEnvironment() } as const
  const { status, signal } = spawnSync(runtime.value.executable, appArguments, settings)
  if (status !== 0) {
    return (
      sandboxFault(runtime.value.executable) ??
      refuse('runtime.stopped', { status: String(status ?? signal) })
    )
  }
  return ok({ text: '', json: {} })
}
