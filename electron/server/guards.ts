/** What every request must pass before it is looked at. */
import { getConnInfo } from '@hono/node-server/conninfo'
import type { Context, MiddlewareHandler } from 'hono'
import { rateLimiter } from 'hono-rate-limiter'
import { bodyLimit } from 'hono/body-limit'
import { secureHeaders } from 'hono/secure-headers'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { PHONE_LIMITS } from '../../shared/core/limits'
import { say, type Message } from '../../shared/core/message'
import type { Refused } from '../../shared/core/result'
import type { Links } from './links'

export function refusalOf(
  context: Context,
  status: ContentfulStatusCode,
  refusal: Message,
): Response {
  return context.json({ ok: false, refusal } satisfies Refused, status)
}

export function tokenOf(context: Context): string {
  return context.req.param('token') ?? ''
}

const OWN = ["'self'"]
const NONE = ["'none'"]

const COMMON_HEADERS = {
  // With no referrer at all, Safari would send no origin either.
  referrerPolicy: 'same-origin',
  xFrameOptions: 'DENY',
  // These mean something only over HTTPS, and browsers complain of them otherwise.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
}

export const strictHeaders = secureHeaders({
  ...COMMON_HEADERS,
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: OWN,
    styleSrc: OWN,
    fontSrc: OWN,
    connectSrc: OWN,
    imgSrc: [...OWN, 'data:'],
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
})

/** The map carries its own styles, font and picture, and runs no script. It replaces the policy above. */
export const imagePolicy = secureHeaders({
  ...COMMON_HEADERS,
  contentSecurityPolicy: {
    defaultSrc: NONE,
    styleSrc: ["'unsafe-inline'"],
    fontSrc: ['data:'],
    imgSrc: ['data:'],
  },
})

/** Another site can point its own name at this address, or have a browser post here. Neither is answered. */
export function ownHostAndOrigin(hosts: () => string[]): MiddlewareHandler {
  return async (context, next) => {
    const [host = '', origin] = [context.req.header('host'), context.req.header('origin')]
    const isOurs = hosts().includes(host) && (origin === undefined || origin === `http://${host}`)
    return isOurs ? next() : refusalOf(context, 403, say('phone.otherSite'))
  }
}

function limitRate(limit: number, keyOf: (context: Context) => string): MiddlewareHandler {
  return rateLimiter({
    windowMs: PHONE_LIMITS.rateWindowMs,
    limit,
    keyGenerator: keyOf,
    handler: (context) => refusalOf(context, 429, say('phone.tooFast')),
  })
}

export function limitRateOfLink(limit: number): MiddlewareHandler {
  return limitRate(limit, tokenOf)
}

/** Whoever guesses links is counted by address. A player behind the same address is not held up. */
export function limitWrongLinks(links: Links): MiddlewareHandler {
  const limit = limitRate(
    PHONE_LIMITS.wrongLinks,
    (context) => getConnInfo(context).remote.address ?? '',
  )
  return (context, next) => (links.holderOf(tokenOf(context)) ? next() : limit(context, next))
}

export function limitSize(maxSize: number): MiddlewareHandler {
  const tooLarge = say('phone.tooLarge', { limit: maxSize / 1024 })
  return bodyLimit({ maxSize, onError: (context) => refusalOf(context, 413, tooLarge) })
}
