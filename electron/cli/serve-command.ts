import type { Command } from 'commander'
import { playerOf } from '../../shared/campaign/model/lookup'
import { say } from '../../shared/core/message'
import { ok, present, type Result } from '../../shared/core/result'
import { ownAddresses, USUAL_PORT } from '../server/addresses'
import { openSession } from './campaign-access'
import { table, warn, words, type Report } from './terminal'
import { reporting, UsageError } from './usage'

const { t } = words
const HIGHEST_PORT = 65_535

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description(t('cli.command.serve'))
    .argument('<file>')
    .option('--host <address>', t('cli.option.host'))
    .option('--port <n>', t('cli.option.port', { port: String(USUAL_PORT) }), portNumber)
    .action(reporting(serve))
}

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text)
  throw new UsageError(say('phones.notAPort', { text }))
}

/** Answers once it listens. The server then keeps the process alive until it is stopped. */
async function serve(
  path: string,
  { host = present(ownAddresses()[0]), port = USUAL_PORT }: { host?: string; port?: number },
): Promise<Result<Report>> {
  const session = await openSession(path)
  if (!session.ok) return session
  const { PhoneServer } = await import('../server/phone-server')
  const server = await PhoneServer.start(session.value, { host, port, onProblem: warn })
  if (!server.ok) return server
  session.value.subscribe((event) => {
    if (event.type === 'problem') warn(event.problem)
    else if (session.value.conflict) warn(say('phones.conflict'))
  })
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.value.stop())

  const { url, wall, players: links } = server.value.status
  const { campaign } = session.value.ledger
  const players = links.map((link) => ({
    player: playerOf(campaign, link.playerId).name,
    url: link.url,
  }))
  const rows = [...players.map((it) => [it.player, it.url]), [t('phones.wall'), wall.url]]
  return ok({
    text: `${t('phones.serving', { url })}\n\n${table([t('phones.who'), t('phones.link')], rows)}`,
    json: { url, players, wall: wall.url },
    isOneLine: true,
  })
}
