/** The campaign's own rules in sentences, written from its settings so that they are never out of date. */
import { definitionsOf } from '../../battle/rule-sets'
import { range } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { isSettled } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { plannedBudget, settingsAt, type Settings } from '../model/settings'
import { scenarioOf } from '../scenarios/scenarios'

export interface Article {
  title: Message
  lines: Message[]
}

/** The round whose rules a player needs now: the one under way, or else the next. */
export function roundInForce(campaign: Campaign): number {
  const { rounds } = campaign
  return rounds.at(-1)?.battles.every(isSettled) === false ? rounds.length : rounds.length + 1
}

export function houseRules(campaign: Campaign): Article[] {
  const round = roundInForce(campaign)
  const settings = settingsAt(campaign, round)
  const articles = {
    rounds: rounds(campaign, settings),
    scenarios: scenarios(campaign, settings),
    scoring: scoring(campaign, settings),
    recovery: recovery(settings),
    experience: experience(settings),
    supply: when(settings.supply, say('house.supply', { share: settings.supplyShare })),
    underdog: when(
      settings.underdog,
      say('house.underdog', {
        step: settings.underdogStep,
        count: settings.underdogGap,
        most: settings.underdogMost,
      }),
    ),
    territories: [
      ...when(campaign.territories.length > 0, say('house.territories')),
      ...when(
        settings.territoriesToWin > 0,
        say('map.toWin', { count: settings.territoriesToWin }),
      ),
    ],
    changes: campaign.settings.flatMap(({ fromRound, values }) =>
      Object.keys(fromRound > 1 ? values : {}).map((key) =>
        say('house.changed', { round: fromRound, setting: say(`setting.${key}`) }),
      ),
    ),
  }
  return Object.entries(articles).flatMap(([id, lines]) =>
    lines.length > 0 ? { title: say(`house.title.${id}`), lines } : [],
  )
}

function when(holds: boolean, line: Message): Message[] {
  return holds ? [line] : []
}

function rounds(campaign: Campaign, { pairing, closedLists }: Settings): Message[] {
  const count = Math.max(campaign.plannedRounds, campaign.rounds.length)
  const budgets = range(count).map(
    (at) => campaign.rounds[at]?.budget ?? plannedBudget(campaign, at + 1),
  )
  return [
    new Set(budgets).size > 1
      ? say('house.budgets', { count, budgets: budgets.map(String) })
      : say('house.budget', { count, budget: budgets[0] ?? 0 }),
    say(`house.pairing.${pairing}`),
    closedLists ? say('house.closedLists') : say('house.openLists'),
  ]
}

function scenarios(campaign: Campaign, settings: Settings): Message[] {
  const { scenarioWay, scenario, conditions } = settings
  const inUse = conditions.filter((each) => campaign.ruleSets.includes(each))
  return [
    say(`house.way.${scenarioWay}`, { scenario: scenarioOf(campaign, scenario).name }),
    ...inUse.map((each) => say('house.condition', { name: say(`ruleSet.${each}.name`) })),
    ...definitionsOf(campaign.ruleSets).flatMap((definition) => {
      const chance = definition.chance?.(settings) ?? 0
      return when(chance > 0, say(`house.${definition.id}`, { chance }))
    }),
  ]
}

function scoring({ teams }: Campaign, settings: Settings): Message[] {
  const {
    winPoints: win,
    drawPoints: draw,
    lossPoints: loss,
    byePoints: bye,
    forfeitPoints: forfeit,
  } = settings
  const { marginToWin: margin, crushingBonus, bestGames, tieBreaks, teamPoints } = settings
  return [
    say('house.points', { win, draw, loss, bye, forfeit }),
    margin > 0 ? say('house.margin', { margin }) : say('pack.winsByAny'),
    ...when(crushingBonus !== 0, say('house.crushing', { count: crushingBonus })),
    ...when(bestGames > 0, say('house.bestGames', { count: bestGames })),
    ...tieBreaks.map((each, at) =>
      say('house.tieBreak', { place: at + 1, name: say(`tieBreak.${each}.name`) }),
    ),
    ...when(teams.length > 0, say(`house.teams.${teamPoints}`)),
  ]
}

function recovery(settings: Settings): Message[] {
  const {
    recovery,
    recoveryWin: win,
    recoveryDraw: draw,
    recoveryLoss: loss,
    recoveryTarget: target,
  } = settings
  return recovery === 'all'
    ? []
    : [say(`house.recovery.${recovery}`, { win, draw, loss, target }), say('house.strength')]
}

function experience(settings: Settings): Message[] {
  const {
    experienceStanding: standing,
    experienceFeat: feat,
    experienceBest: best,
    honourSteps,
  } = settings
  if (!settings.experience) return []
  return [
    say('house.experience', { standing, feat, best }),
    ...when(honourSteps.length > 0, say('house.honours', { steps: honourSteps.map(String) })),
    say('house.scars'),
  ]
}
