/** The rules of a campaign's map in sentences, for the printed rules and the reference. */
import { inClauses, say, type Message } from '../../core/message'
import { present } from '../../core/result'
import { CROSSINGS, TERRAINS, type CrossingName } from '../model/ground'
import { crossingNamed } from '../model/map-options'
import type { Campaign } from '../model/schema'
import type { Settings } from '../model/settings'

export function describeMapRules(campaign: Campaign, settings: Settings): Message[] {
  const { orders, territoriesToWin, regionsScore, regionValue, barrenMark } = settings
  const isStaked = campaign.territories.length > 0 && !orders && !regionsScore
  return [
    isStaked && say('house.territories'),
    ...(orders ? describeMarching(settings) : []),
    regionsScore && say('house.map.regionsScore', { value: regionValue }),
    barrenMark && say('house.map.barren', { name: barrenMark }),
    territoriesToWin > 0 && say('map.toWin', { count: territoriesToWin }),
  ].flatMap((line) => line || [])
}

function describeMarching(settings: Settings): (Message | false | null | '')[] {
  const { pace, captures, fog, sight, depotMark, supplyRange, walkoverOdds } = settings
  const [first, ...others] = CROSSINGS.map((name) => {
    const { cost, needs } = crossingNamed(settings, name)
    return say(needs ? 'house.map.crossingWithRoll' : 'house.map.crossing', {
      name: crossingName(name),
      cost,
      needs: needs ?? 0,
    })
  })
  return [
    say('house.map.orders', { pace }),
    say('house.map.crossings', { crossings: inClauses(present(first), others) }),
    say(`house.map.captures.${captures}`),
    say('house.map.battles'),
    walkoverOdds > 0 && say('house.map.walkover', { odds: walkoverOdds }),
    fog && say('house.map.fog', { count: sight }),
    depotMark && say('house.map.supply', { name: depotMark, count: supplyRange }),
  ]
}

export function crossingName(name: CrossingName): Message {
  return say(
    `ground.${TERRAINS.some((terrain) => terrain === name) ? 'terrain' : 'border'}.${name}`,
  )
}
