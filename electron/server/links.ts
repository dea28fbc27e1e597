/**
 * The private links of a campaign. They are kept in a file beside it, never in it, so that no backup,
 * export or deputy's copy carries one, and no undo brings back one that was renewed.
 */
import { randomBytes } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { z } from 'zod'
import type { History, Ledger } from '../../shared/campaign/file/history'
import type { Campaign, Player } from '../../shared/campaign/model/schema'
import { isSameJson, parseJson } from '../../shared/core/json'
import { nameKey } from '../../shared/core/names'
import { ok, refuse, type Result } from '../../shared/core/result'
import { writeDurably } from '../storage/durable-write'
import { inFile, onDisk, unlessMissing } from '../storage/faults'
import { createQueue } from '../storage/queue'

const OWNER_ONLY = 0o600
const tokenSchema = z.string().regex(/^[\w-]{22}$/)

/** A link goes with a name. An id can pass to somebody else, by an undo or a merge. */
const linksSchema = z.object({
  wall: tokenSchema,
  players: z.array(z.object({ name: z.string(), token: tokenSchema })),
})
type Stored = z.infer<typeof linksSchema>

/** Who holds a link: a player or, with none, the wall. */
export interface Holder {
  player?: Player
}

function newToken(): string {
  return randomBytes(16).toString('base64url')
}

interface Renaming {
  former: string
  name: string
}

function renamingsIn(entries: History['undo']): Renaming[] {
  return entries
    .filter(({ summary }) => summary.key === 'change.playerRenamed')
    .map(({ summary }) => summary.facts as unknown as Renaming)
    .reverse()
}

/** The names that a player has had, as far as the history tells. One that was undone counts too. */
function formerNames(current: string, { undo, redo }: History): string[] {
  const [later, earlier] = [[current], [current]]
  for (const { former, name } of renamingsIn(redo)) if (former === later.at(-1)) later.push(name)
  for (const { former, name } of renamingsIn(undo)) {
    if (name === earlier.at(-1)) earlier.push(former)
  }
  return [...later.slice(1), ...earlier.slice(1)]
}

export class Links {
  readonly #queue = createQueue()
  #players: Player[] = []
  #byToken = new Map<string, Player>()

  private constructor(
    private readonly path: string,
    private stored: Stored,
    private written: Stored | undefined,
  ) {}

  static async open(campaignPath: string, ledger: Ledger): Promise<Result<Links>> {
    const path = `${campaignPath}.links`
    const text = inFile(path, await onDisk(() => unlessMissing(readFile(path, 'utf8'))))
    if (!text.ok) return text
    const json = text.value === undefined ? undefined : parseJson(text.value)
    const found = json?.ok ? linksSchema.safeParse(json.value).data : undefined
    if (json && !found) return refuse('phones.linksDamaged', { path })
    const links = new Links(path, found ?? { wall: newToken(), players: [] }, found)
    const saved = await links.follow(ledger)
    return saved.ok ? ok(links) : saved
  }

  get wall(): string {
    return this.stored.wall
  }

  /** A player who has dropped out has no link until they come back. */
  get ofPlayers(): { player: Player; token: string }[] {
    return [...this.#byToken].map(([token, player]) => ({ player, token }))
  }

  holderOf(token: string): Holder | undefined {
    const player = this.#byToken.get(token)
    return player ? { player } : token === this.wall ? {} : undefined
  }

  isMadeFor({ players }: Campaign): boolean {
    return players === this.#players
  }

  /** Gives each newcomer a link, and lets one follow a player who was renamed, with the phones on or off. */
  follow({ campaign, history }: Ledger): Promise<Result<void>> {
    if (this.isMadeFor(campaign)) return Promise.resolve(ok(undefined))
    const players = (this.#players = campaign.players)
    const tokens = new Map(this.stored.players.map(({ name, token }) => [nameKey(name), token]))
    const take = (name: string): string | undefined => {
      const token = tokens.get(nameKey(name))
      tokens.delete(nameKey(name))
      return token
    }
    // Whoever still has a name has the first call on its link.
    const kept = players.map(({ name }) => take(name))
    const linked = players.map(({ name }, at) => ({
      name,
      token:
        kept[at] ??
        take(formerNames(name, history).find((it) => tokens.has(nameKey(it))) ?? '') ??
        newToken(),
    }))
    return this.#keep({ ...this.stored, players: linked })
  }

  /** The old link stops working at once. Without a player, it is the wall's that is renewed. */
  renew(playerId?: string): Promise<Result<void>> {
    const { wall, players } = this.stored
    return this.#keep({
      wall: playerId ? wall : newToken(),
      players: players.map((it, at) =>
        this.#players[at]?.id === playerId ? { ...it, token: newToken() } : it,
      ),
    })
  }

  /** Resolves once the file holds all that has been changed so far, or has refused to. */
  idle(): Promise<void> {
    return this.#queue.idle()
  }

  #keep(stored: Stored): Promise<Result<void>> {
    this.stored = stored
    this.#byToken = new Map(
      stored.players.flatMap(({ token }, at) => {
        const player = this.#players[at]
        return player && !player.dropped ? [[token, player] as const] : []
      }),
    )
    const write = async (): Promise<void> => {
      if (isSameJson(stored, this.written)) return
      await writeDurably(this.path, JSON.stringify(stored, null, '\t'), OWNER_ONLY)
      this.written = stored
    }
    return this.#queue(async () => inFile(this.path, await onDisk(write)))
  }
}
