/** What an army could buy today, and what it still owes, in sentences. */

import { groupBy } from '../../core/lists'
import { inSequence, type Message, say } from '../../core/message'
import { present } from '../../core/result'
import { asMessage } from '../../core/wording'
import { subjectName } from '../armies/adjustments'
import { type Offer, offersFor } from '../armies/offers'
import { type ArmyView, priceOf } from '../armies/veterans'
import { firstOpenRound } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import { trackOf } from '../model/tracks'
import type { OwedRoll } from '../progress/register'
import { describeEffects, eitherTable } from './rule-words'

/** Each action that is open to the army or to one of its units, and the strength that it could buy back. */
export function purchasesOf(campaign: Campaign, { army, veterans }: ArmyView): Message[] {
  const { armyId } = army
  const living = veterans.filter(({ absence }) => absence !== 'dead')
  const offers = [undefined, ...living.map(({ unit }) => unit)].flatMap((unit) =>
    offersFor(campaign, { armyId, unitId: unit?.id }).flatMap((offer) =>
      offer.isOpen ? { ...offer, unit } : [],
    ),
  )
  const actions = [...groupBy(offers, ({ action, cost }) => `${action.id}/${cost}`).values()].map(
    (same) => {
      const offer = present(same[0])
      const units = same.flatMap(({ unit }) => unit?.name ?? [])
      const name =
        units.length === 0 || units.length === living.length
          ? offer.action.name
          : say('deed.forUnits', { name: offer.action.name, units })
      const told = describeEffects(campaign, offer.action.then)
      return inSequence(say('deed.offer', { name, price: describePrice(campaign, offer) }), [
        ...(offer.action.text
          ? [asMessage(offer.action.text)]
          : told
            ? [say('app.aside', { note: told })]
            : []),
      ])
    },
  )
  const weakened = settingsAt(campaign, firstOpenRound(campaign)).supply
    ? living.filter((it) => it.strength < it.full)
    : []
  return [
    ...actions,
    ...weakened.map((veteran) => {
      const count = veteran.full - veteran.strength
      return say('supply.offer', { unit: veteran.unit.name, count, cost: priceOf(veteran, count) })
    }),
  ]
}

export function isTooDear({ cost, funds }: Offer): boolean {
  return cost > 0 && cost > funds
}

export function describePrice(campaign: Campaign, offer: Offer): Message {
  const { action, cost, funds } = offer
  if (!action.cost || cost === 0) return say('deed.free')
  return say(isTooDear(offer) ? 'deed.tooDear' : 'deed.price', {
    cost,
    funds,
    track: trackOf(campaign, action.cost.track).name,
  })
}

export function describeOwed(campaign: Campaign, roll: OwedRoll): Message {
  return say('owed.roll', {
    unit: subjectName(campaign, roll),
    table: eitherTable(campaign, roll.tables),
  })
}
