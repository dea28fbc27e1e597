/**
 * The private links of a campaign. They are kept in a file beside it, never in it, so that no backup,
 * export or deputy's copy carries one, and no undo brings back one that was renewed.
 */
import { randomBytes } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { z } from 'zod'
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

export class Links {
  readonly #queue = createQueue()
  #players: Player[] = []
  #byToken = new Map<string, Player>()

  private constructor(
    private readonly path: string,
    private stored: Stored,
    private written: Stored | undefined,
  ) {}

  static async open(campaignPath: string, campaign: Campaign): Promise<Result<Links>> {
    const path = `${campaignPath}.links`
    const text = inFile(path, await onDisk(() => unlessMissing(readFile(path, 'utf8'))))
    if (!text.ok) return text
    const json = text.value === undefined ? undefined : parseJson(text.value)
    const found = json?.ok ? linksSchema.safeParse(json.value).data : undefined
    if (json && !found) return refuse('phones.linksDamaged', { path })
    const links = new Links(path, found ?? { wall: newToken(), players: [] }, found)
    const saved = await links.follow(campaign)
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

  /** Gives each newcomer a link, and lets one follow a player who is renamed. */
  follow(campaign: Campaign): Promise<Result<void>> {
    if (this.isMadeFor(campaign)) return Promise.resolve(ok(undefined))
    const { players } = campaign
    const tokens = new Map(this.stored.players.map(({ name, token }) => [nameKey(name), token]))
    const names = new Set(players.map(({ name }) => nameKey(name)))
    const tokenBeforeRenaming = ({ id }: Player): string | undefined => {
      const former = nameKey(this.#players.find((it) => it.id === id)?.name ?? '')
      return names.has(former) ? undefined : tokens.get(former)
    }
    const linked = players.map((player) => ({
      name: player.name,
      token: tokens.get(nameKey(player.name)) ?? tokenBeforeRenaming(player) ?? newToken(),
    }))
    this.#players = players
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
    return this.#queue(() => Promise.resolve())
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
