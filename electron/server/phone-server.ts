/** Opens a session to the phones of its players, over plain HTTP on the local network. */
import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import { isIPv6, type AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import type { PhoneLinks } from '../../shared/api'
import { PHONE_LIMITS } from '../../shared/core/limits'
import type { Message } from '../../shared/core/message'
import { ok, refuse, type Result } from '../../shared/core/result'
import { builtPath } from '../built-path'
import type { Session } from '../session/session'
import { faultCode } from '../storage/faults'
import { LOOPBACK, ownAddresses } from './addresses'
import { Feed } from './feed'
import { Links } from './links'
import { createRoutes } from './routes'

const EVERY_ADDRESS = ['0.0.0.0', '::']
/** A connection that has not sent its request by then is dropped, so that it holds no place. */
const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 60_000,
  connectionsCheckingInterval: 5_000,
}

export interface ServerOptions {
  host: string
  /** With 0, the system picks one. */
  port: number
  pageFolder?: string
  /** A link or the list of those connected has changed. */
  onChange?: () => void
  onProblem: (problem: Message) => void
}

export class PhoneServer {
  readonly #http: Server = createServer(TIMEOUTS)
  readonly #feed: Feed
  #unsubscribe: (() => void) | undefined
  /** Each name with the port, the one for the links first. */
  #hosts: string[] = []

  private constructor(
    private readonly session: Session,
    private readonly links: Links,
    private readonly options: ServerOptions,
  ) {
    const { onProblem, pageFolder = builtPath('phone') } = options
    const feed = (this.#feed = new Feed(session, links, () => options.onChange?.()))
    const routes = createRoutes({
      session,
      links,
      feed,
      onProblem,
      pageFolder,
      hosts: () => this.#hosts,
    })
    // The desktop's own pages are served with the global Response, which must stay as it is.
    const listener = getRequestListener(routes.fetch, { overrideGlobalObjects: false })
    this.#http.on('request', (request, response) => void listener(request, response))
    this.#http.maxConnections = PHONE_LIMITS.connections
  }

  static async start(session: Session, options: ServerOptions): Promise<Result<PhoneServer>> {
    const links = await Links.open(session.path, session.ledger)
    if (!links.ok) return links
    const server = new PhoneServer(session, links.value, options)
    const listening = await server.#listen()
    return listening.ok ? ok(server) : listening
  }

  get status(): PhoneLinks {
    const url = `http://${this.#hosts[0]}`
    const linkOf = (token: string): PhoneLinks['wall'] => ({
      url: `${url}/p/${token}`,
      isConnected: this.#feed.pagesOpenOn(token).length > 0,
    })
    return {
      url,
      wall: linkOf(this.links.wall),
      players: this.links.ofPlayers.map(({ player, token }) => ({
        playerId: player.id,
        ...linkOf(token),
      })),
    }
  }

  /** Without a player, renews the wall's link. */
  renew(playerId?: string): Promise<Result<void>> {
    const saved = this.links.renew(playerId)
    this.#feed.follow()
    this.options.onChange?.()
    return saved
  }

  async stop(): Promise<void> {
    this.#unsubscribe?.()
    this.#feed.close()
    const closed = once(this.#http.close(), 'close')
    this.#http.closeAllConnections()
    await Promise.all([closed, this.links.idle(), this.session.idle()])
  }

  async #listen(): Promise<Result<void>> {
    const { host, port } = this.options
    try {
      await once(this.#http.listen(port, host), 'listening')
    } catch (error) {
      const cause = { EADDRINUSE: 'portTaken', EACCES: 'portDenied' }[faultCode(error) ?? '']
      return refuse(`phones.${cause ?? 'noSuchAddress'}`, { host, port: String(port) })
    }
    const bound = (this.#http.address() as AddressInfo).port
    const names = EVERY_ADDRESS.includes(host)
      ? ownAddresses()
      : [isIPv6(host) ? `[${host}]` : host]
    const aliases = names.includes(LOOPBACK) ? ['localhost'] : []
    // A URL writes a host as a browser will: in lower case, and without port 80.
    this.#hosts = [...names, ...aliases].map((name) => new URL(`http://${name}:${bound}`).host)
    this.#unsubscribe = this.session.subscribe(
      (event) => event.type !== 'problem' && this.#follow(),
    )
    this.#follow()
    return ok(undefined)
  }

  #follow(): void {
    const { ledger } = this.session
    const hasNewPlayers = !this.links.isMadeFor(ledger.campaign)
    void this.links
      .follow(ledger)
      .then((saved) => saved.ok || this.options.onProblem(saved.refusal))
    this.#feed.follow()
    if (hasNewPlayers) this.options.onChange?.()
  }
}
