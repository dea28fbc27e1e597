/** The routes of the phones' server. All but the page's own files lie under a private link. */
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono, type Context } from 'hono'
import { compress } from 'hono/compress'
import { streamSSE } from 'hono/streaming'
import { PHONE_LIMITS } from '../../shared/core/limits'
import { say } from '../../shared/core/message'
import { languageOf } from '../../shared/locales/languages'
import type { Session } from '../session/session'
import { answerPlayer, readList, readRequest, type Host } from './answers'
import type { Feed, Watcher } from './feed'
import {
  imagePolicy,
  limitRateOfLink,
  limitSize,
  limitWrongLinks,
  ownHostAndOrigin,
  refusalOf,
  strictHeaders,
  tokenOf,
} from './guards'
import type { Holder } from './links'

export interface Served extends Host {
  /** The folder of the built page. */
  pageFolder: string
  /** The values of the Host header under which the server is known. */
  hosts: () => string[]
}

export function createRoutes(served: Served): Hono {
  const { links, pageFolder } = served
  const page = serveStatic({ root: pageFolder, path: 'index.html' })
  const app = new Hono()
  app.use('/p/:token/map.svg', imagePolicy)
  app.use(strictHeaders, ownHostAndOrigin(served.hosts), compress())
  app.use(async (context, next) => {
    await next()
    const isOwnFile = context.req.path.startsWith('/assets/') && context.res.ok
    context.header('cache-control', isOwnFile ? 'max-age=31536000, immutable' : 'no-store')
  })
  app.get('/', page)
  app.get('/assets/*', serveStatic({ root: pageFolder }))
  app.use('/p/:token/*', limitWrongLinks(links))
  // Any link gets the page, which holds nothing, and says in the reader's language if it is wrong.
  app.get('/p/:token', page)
  app.route('/p/:token', privateRoutes(served))
  app.notFound((context) => refusalOf(context, 404, say('phone.unknownLink')))
  app.onError((error, context) => {
    served.onProblem(say('app.bug', { reason: String(error) }))
    return refusalOf(context, 500, say('phone.failed'))
  })
  return app
}

function privateRoutes(served: Served): Hono<{ Variables: { holder: Holder } }> {
  const { session, links, feed } = served
  const routes = new Hono<{ Variables: { holder: Holder } }>()
  routes.use(async (context, next) => {
    const holder = links.holderOf(tokenOf(context))
    if (!holder) return context.notFound()
    context.set('holder', holder)
    return next()
  })
  routes.use(limitRateOfLink(PHONE_LIMITS.requestsPerLink))

  routes.get('/view', (context) => context.json(feed.viewFor(context.var.holder.player)))
  routes.get('/events', (context) => streamViews(context, feed))
  routes.get('/map.svg', (context) => drawMap(context, session, context.var.holder))

  routes.post('/*', async (context, next) =>
    context.var.holder.player ? next() : refusalOf(context, 403, say('phone.readOnly')),
  )
  routes.post('/act', limitSize(PHONE_LIMITS.requestBytes), async (context) =>
    answerPlayer(context, served, readRequest(await context.req.text())),
  )
  routes.post(
    '/list',
    limitRateOfLink(PHONE_LIMITS.listsPerLink),
    limitSize(PHONE_LIMITS.listBytes),
    async (context) => answerPlayer(context, served, await readList(context)),
  )
  return routes
}

function streamViews(context: Context, feed: Feed): Response {
  return streamSSE(context, async (stream) => {
    const beat = setInterval(
      () => void stream.writeSSE({ event: 'beat', data: '' }),
      PHONE_LIMITS.heartbeatMs,
    )
    const why = await new Promise<string | undefined>((resolve) => {
      const watcher: Watcher = {
        token: tokenOf(context),
        send: (view) => stream.writeSSE({ event: 'view', data: JSON.stringify(view) }),
        end(why) {
          feed.forget(watcher)
          resolve(why)
        },
      }
      stream.onAbort(() => watcher.end())
      feed.watch(watcher)
    })
    clearInterval(beat)
    if (why) await stream.writeSSE({ event: 'end', data: why })
  })
}

async function drawMap(context: Context, session: Session, { player }: Holder): Promise<Response> {
  const { renderMapImage } = await import('../../shared/sheets/map-image')
  const language = languageOf(context.req.query('lang') ?? '')
  const image = await renderMapImage(session.ledger.campaign, player?.id, language)
  return image ? context.body(image, 200, { 'content-type': 'image/svg+xml' }) : context.notFound()
}
