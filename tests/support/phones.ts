import { perform } from '../../shared/campaign/commands/perform'
import { playerOf } from '../../shared/campaign/model/lookup'
import { pageOf } from '../../shared/campaign/phones/player-page'
import { commandFor, playerRequestSchema } from '../../shared/campaign/phones/requests'
import { validate } from '../../shared/core/validate'
import { NOW } from './club'
import { told, valueOf } from './results'

/** A player's phone on a campaign in memory, with no server between. */
export function phoneOf(club, name) {
  const player = () => playerOf(club.campaign, club.id(name))
  const phone = {
    get page() {
      return pageOf(club.campaign, player(), NOW.slice(0, 10)).own
    },
    get battleId() {
      return phone.page.tables[0].battleId
    },
    try(request) {
      const asked = validate(playerRequestSchema, request)
      const command = asked.ok ? commandFor(club.campaign, player(), asked.value) : asked
      const changed = command.ok
        ? perform(club.ledger, command.value, NOW, { playerId: player().id })
        : command
      if (changed.ok) {
        club.ledger = { campaign: changed.value.campaign, history: changed.value.history }
      }
      return changed
    },
    do: (request) => told(valueOf(phone.try(request)).summary),
    claim: (...scores) =>
      phone.do({
        type: 'claimResult',
        battleId: phone.battleId,
        result: { kind: 'scores', scores },
      }),
  }
  return phone
}

/** Follows a link's event stream, and calls back with each event. */
export async function listen(url, onEvent) {
  const controller = new AbortController()
  const { body } = await fetch(`${url}/events`, { signal: controller.signal })
  let pending = ''
  async function read() {
    for await (const text of body.pipeThrough(new TextDecoderStream())) {
      const events = (pending + text).split('\n\n')
      pending = events.pop()
      for (const event of events) {
        onEvent(/^event: (.*)/.exec(event)[1], /\ndata: (.*)/.exec(event)?.[1])
      }
    }
  }
  read().catch(() => undefined)
  return () => controller.abort()
}

export async function act(url, request, headers) {
  const response = await fetch(`${url}/act`, {
    method: 'POST',
    body: JSON.stringify(request),
    headers,
  })
  return { status: response.status, ...(await response.json()) }
}
