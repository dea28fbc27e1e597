/** Carries out what a phone has posted, and answers with nothing that is not for its player. */
import type { Context } from 'hono'
import type { Command } from '../../shared/campaign/commands/perform'
import { WOULD_NOT_OPEN } from '../../shared/campaign/file/format'
import type { Campaign, Player } from '../../shared/campaign/model/schema'
import type { PhoneAnswer } from '../../shared/campaign/phones/player-page'
import { commandFor, NOT_YOURS, playerRequestSchema } from '../../shared/campaign/phones/requests'
import { parseJson } from '../../shared/core/json'
import { say, type Message } from '../../shared/core/message'
import { NOT_SAVED, ok, present, refuse, type Result } from '../../shared/core/result'
import { validate } from '../../shared/core/validate'
import { languageOf } from '../../shared/locales/languages'
import type { Session } from '../session/session'
import type { Feed } from './feed'
import { refusalOf, tokenOf } from './guards'
import type { Links } from './links'

export interface Host {
  session: Session
  links: Links
  feed: Feed
  /** Hears what the organizer must know, and a player must not, such as why a save failed. */
  onProblem: (problem: Message) => void
}

type Wish = (campaign: Campaign, player: Player) => Result<Command>

const REQUEST_ID = /^[\w-]{1,64}$/

export function readRequest(body: string): Result<Wish> {
  const json = parseJson(body)
  const request = json.ok ? validate(playerRequestSchema, json.value) : json
  return request.ok
    ? ok((campaign, player) => commandFor(campaign, player, request.value))
    : request
}

/** The body is a file's bytes, or pasted text. */
export async function readList({ req }: Context): Promise<Result<Wish>> {
  const { readLists } = await import('../../shared/rosters/read-lists')
  const isPasted = req.query('pasted') !== undefined
  const content = isPasted ? await req.text() : new Uint8Array(await req.arrayBuffer())
  const lists = readLists(content, languageOf(req.query('lang') ?? ''))
  if (!lists.ok) return lists
  if (lists.value.length !== 1) return refuse('phone.severalLists', { count: lists.value.length })
  return ok((_, { id }) => ok({ type: 'sendList', playerId: id, list: present(lists.value[0]) }))
}

export async function answerPlayer(
  context: Context,
  host: Host,
  wish: Result<Wish>,
): Promise<Response> {
  const { session, links, feed } = host
  if (!wish.ok) return refusalOf(context, 400, wish.refusal)
  const requestId = context.req.header('request-id')
  if (requestId !== undefined && !REQUEST_ID.test(requestId)) {
    return refusalOf(context, 400, say('input.invalid'))
  }

  // The link is asked again at each stage, since it may be renewed while the request waits its turn.
  const sender = (): Player | undefined => links.holderOf(tokenOf(context))?.player
  const playerId = sender()?.id
  if (!playerId) return context.notFound()
  const decide = (campaign: Campaign): Result<Command> => {
    const player = sender()
    return player?.id === playerId ? wish.value(campaign, player) : refuse(NOT_YOURS)
  }
  const saved = await session.perform(decide, { actor: { playerId }, requestId })
  if (!saved.ok) return answerRefusal(context, host, saved.refusal)
  if (saved.value.warning) host.onProblem(saved.value.warning)
  const player = sender()
  if (!player) return context.notFound()
  return context.json(
    ok({ summary: saved.value.summary, view: feed.viewFor(player) }) satisfies PhoneAnswer,
  )
}

/** The disk's refusals name paths, so they go to the organizer alone. */
function answerRefusal(context: Context, { onProblem }: Host, refusal: Message): Response {
  if (refusal.key !== NOT_SAVED && refusal.key !== WOULD_NOT_OPEN) {
    return refusalOf(context, refusal.key === NOT_YOURS ? 403 : 409, refusal)
  }
  onProblem(refusal)
  return refusal.key === NOT_SAVED
    ? refusalOf(context, 503, say('phone.notSaved'))
    : refusalOf(context, 500, say('phone.failed'))
}
