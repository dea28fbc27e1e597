/** Keeps every open page up to date with the campaign, at the least cost to the steps being played. */
import { setImmediate as pause } from 'node:timers/promises'
import { patchesBetween } from '../../shared/campaign/file/patches'
import type { Campaign, Player } from '../../shared/campaign/model/schema'
import { tablesOf } from '../../shared/campaign/phones/own-table'
import { pageOf, type Page, type PhoneView } from '../../shared/campaign/phones/player-page'
import { tableDeskOf } from '../../shared/campaign/phones/table-page'
import { PHONE_LIMITS } from '../../shared/core/limits'
import { localToday } from '../clock'
import type { Session } from '../session/session'
import { createQueue } from '../storage/queue'
import type { Links } from './links'

/** One open page. */
export interface Watcher {
  token: string
  send(view: PhoneView): Promise<void>
  /** `why` is told to the page, which then does not reconnect by itself. */
  end(why?: 'renewed' | 'replaced'): void
}

export class Feed {
  /** For each watcher, whether it has a view on its way, and whether that one is already outdated. */
  readonly #watchers = new Map<Watcher, { isBusy: boolean; isBehind: boolean }>()
  readonly #pages = new Map<string | undefined, Page>()
  readonly #inTurn = createQueue()
  #campaign: Campaign

  constructor(
    private readonly session: Session,
    private readonly links: Links,
    private readonly onPresence: () => void,
  ) {
    this.#campaign = session.ledger.campaign
  }

  pagesOpenOn(token: string): Watcher[] {
    return [...this.#watchers.keys()].filter((watcher) => watcher.token === token)
  }

  viewFor(player: Player | undefined): PhoneView {
    const campaign = this.#campaign
    const page = this.#pages.get(player?.id) ?? pageOf(campaign, player, localToday())
    this.#pages.set(player?.id, page)
    const tables = player ? tablesOf(campaign, player.id) : []
    return {
      ...page,
      revision: this.session.ledger.history.revision,
      now: Date.now(),
      desks: tables.flatMap((table) => tableDeskOf(campaign, table) ?? []),
    }
  }

  /** A phone that slept leaves a dead connection behind, so at the limit the oldest gives way. */
  watch(watcher: Watcher): void {
    const most =
      watcher.token === this.links.wall ? PHONE_LIMITS.pagesOfTheWall : PHONE_LIMITS.pagesPerLink
    const open = this.pagesOpenOn(watcher.token)
    if (open.length >= most) open[0]?.end('replaced')
    this.#watchers.set(watcher, { isBusy: false, isBehind: false })
    // A page that opens may be the first of a new day.
    this.#pages.delete(this.links.holderOf(watcher.token)?.player?.id)
    void this.#update(watcher)
    this.onPresence()
  }

  forget(watcher: Watcher): void {
    if (this.#watchers.delete(watcher)) this.onPresence()
  }

  /** A step at a desk is news at that table alone. Any other change may alter every page. */
  follow(): void {
    const [before, now] = [this.#campaign, this.session.ledger.campaign]
    this.#campaign = now
    const isAStep = patchesBetween(before, now).every(
      ({ path }) => path[4] === 'desk' && path[5] === 'log',
    )
    if (!isAStep) this.#pages.clear()
    const unchanged = new Set(before.rounds.at(-1)?.battles)
    for (const watcher of this.#watchers.keys()) {
      const holder = this.links.holderOf(watcher.token)
      const tables = holder?.player ? tablesOf(now, holder.player.id) : []
      if (!holder) watcher.end('renewed')
      else if (!isAStep || tables.some(({ battle }) => !unchanged.has(battle))) {
        void this.#update(watcher)
      }
    }
  }

  close(): void {
    for (const watcher of this.#watchers.keys()) watcher.end()
  }

  /** A slow phone is sent the latest view when it is ready, and never a backlog. */
  async #update(watcher: Watcher): Promise<void> {
    const state = this.#watchers.get(watcher)
    if (!state) return
    state.isBehind = true
    if (state.isBusy) return
    state.isBusy = true
    while (state.isBehind && this.#watchers.has(watcher)) {
      await this.#waitToMakePage(watcher)
      const holder = this.links.holderOf(watcher.token)
      state.isBehind = false
      if (holder) await watcher.send(this.viewFor(holder.player))
    }
    state.isBusy = false
  }

  /** Pages are made one at a time, with a pause between, so that no step waits for all of them. */
  async #waitToMakePage({ token }: Watcher): Promise<void> {
    if (!this.#pages.has(this.links.holderOf(token)?.player?.id)) await this.#inTurn(() => pause())
  }
}
