/** Follows the laptop: the latest view, and whether it can be trusted to be the latest. */
import { ref, shallowRef } from 'vue'
import type { PhoneView } from '../../shared/campaign/phones/player-page'
import { PHONE_LIMITS } from '../../shared/core/limits'

const RETRY_MS = 2_000
const LONGEST_SILENCE_MS = 2.5 * PHONE_LIMITS.heartbeatMs

/** The private link, under which every request goes. It is empty on the server's front page. */
export const LINK = /^\/p\/[^/]+/.exec(location.pathname)?.[0] ?? ''

export const view = shallowRef<PhoneView>()
export const clockOffsetMs = ref(0)
export const connection = ref<'opening' | 'live' | 'lost' | 'unknown' | 'replaced'>(
  LINK ? 'opening' : 'unknown',
)

let events: EventSource | undefined
let timer: number | undefined

/** An answer and an event may cross, so the older of two views is passed over. */
export function receive(next: PhoneView, { isFirst = false } = {}): void {
  const held = view.value
  if (held && next.revision < held.revision && !isFirst) return
  // A desk that has not changed stays the same object, or its panels would forget what is half typed.
  const desks = next.desks.map((desk) => {
    const known = held?.desks.find(({ battleId }) => battleId === desk.battleId)
    return known && JSON.stringify(known) === JSON.stringify(desk) ? known : desk
  })
  view.value = { ...next, desks }
  clockOffsetMs.value = next.now - Date.now()
}

export function connect(): void {
  hangUp()
  let isFirst = true
  const expectMore = (): void => {
    window.clearTimeout(timer)
    timer = window.setTimeout(lose, LONGEST_SILENCE_MS)
  }
  events = new EventSource(`${LINK}/events`)
  events.addEventListener('beat', expectMore)
  events.addEventListener('view', ({ data }: MessageEvent<string>) => {
    receive(JSON.parse(data) as PhoneView, { isFirst })
    isFirst = false
    connection.value = 'live'
    expectMore()
  })
  events.addEventListener('end', ({ data }: MessageEvent<string>) =>
    stop(data === 'replaced' ? 'replaced' : 'unknown'),
  )
  events.addEventListener('error', lose)
  expectMore()
}

export function stop(why: 'unknown' | 'replaced'): void {
  hangUp()
  connection.value = why
  if (why === 'unknown') view.value = undefined
}

function hangUp(): void {
  events?.close()
  window.clearTimeout(timer)
}

/** An event source does not say why it failed, so a plain request asks whether the link still holds. */
function lose(): void {
  hangUp()
  if (view.value) connection.value = 'lost'
  const asking = fetch(`${LINK}/view`, { method: 'HEAD', signal: AbortSignal.timeout(RETRY_MS) })
  asking.then(
    ({ status }) => status === 404 && stop('unknown'),
    () => connection.value === 'opening' && (connection.value = 'lost'),
  )
  timer = window.setTimeout(connect, RETRY_MS)
}

export function follow(): void {
  if (!LINK) return
  const wake = (): void => {
    if (document.visibilityState === 'visible' && connection.value !== 'unknown') connect()
  }
  document.addEventListener('visibilitychange', wake)
  window.addEventListener('online', wake)
  window.addEventListener('offline', () => connection.value === 'live' && lose())
  connect()
}
