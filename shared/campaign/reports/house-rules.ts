/** The campaign's own rules in sentences, written from its settings so that they are never out of date. */
import { definitionsOf } from '../../battle/rule-sets'
import { range } from '../../core/lists'
import { inSequence, say, type Message } from '../../core/message'
import { present } from '../../core/result'
import { asMessage } from '../../core/wording'
import { ROLES } from '../../rules/field'
import { collectsLists } from '../armies/list-state'
import { tableName } from '../armies/owed-rolls'
import type { AwardRule } from '../model/awards'
import { budgetAt, lastRoundOf } from '../model/lookup'
import { roundInForce } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import {
  GAME_LIMITS,
  ownRules,
  settingsAt,
  termsOf,
  type Settings,
  type SettingsChange,
} from '../model/settings'
import { trackOf, tracksInUse } from '../model/tracks'
import { narrowestWin, worthOf } from '../results/scales'
import { scenariosInPlay } from '../scenarios/references'
import { scenarioOf, type Scenario } from '../scenarios/scenarios'
import { awardName, howItIsEarned } from './awards'
import { describeMapRules } from './map-rules'
import { describeAction, describeRange, describeRule, describeTrack } from './rule-words'

export interface Article {
  title: Message
  lines: Message[]
  /** Each line stands on its own, where otherwise they run on as a paragraph. */
  listed?: boolean
}

const LISTED = ['scale', 'tracks', 'rules', 'actions', 'awards', 'changes']

export function houseRules(campaign: Campaign): Article[] {
  const round = Math.min(roundInForce(campaign), lastRoundOf(campaign))
  const settings = settingsAt(campaign, round)
  const articles = {
    rounds: rounds(campaign, settings),
    scenarios: scenarios(campaign, settings),
    scoring: scoring(campaign, settings),
    scale: scaleRows(settings),
    tracks: tracksInUse(campaign).map((track) => describeTrack(track, termsOf(settings, track.id))),
    rules: ownRules(settings).map(({ rule }) => describeRule(campaign, rule)),
    actions: campaign.actions.map((action) => describeAction(campaign, action)),
    pool: when(settings.poolLimit > 0, say('house.pool', { limit: settings.poolLimit })),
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
    territories: describeMapRules(campaign, settings),
    awards: (campaign.awards ?? []).map((award) => describeAward(campaign, award)),
    own: campaign.houseRules ? [asMessage(campaign.houseRules)] : [],
    changes: campaign.settings
      .slice(1)
      .flatMap((change) =>
        describeChange(campaign, change).map((what) =>
          say('house.changedTo', { round: change.fromRound, what }),
        ),
      ),
  }
  return Object.entries(articles).flatMap(([id, lines]) =>
    lines.length > 0 ? { title: say(`house.title.${id}`), lines, listed: LISTED.includes(id) } : [],
  )
}

function describeChange(campaign: Campaign, { fromRound, values }: SettingsChange): Message[] {
  const { rules = {}, trackTerms = {}, tables = {}, ...others } = values
  const earlier = settingsAt(campaign, fromRound - 1).rules
  return [
    ...Object.entries(others).flatMap(([key, value]) => {
      const setting = say(`setting.${key}`)
      if (key === 'scale' && value) {
        return inSequence(
          say('house.settingOnly', { setting }),
          scaleRows(settingsAt(campaign, fromRound)),
        )
      }
      return typeof value === 'number'
        ? say('house.settingIs', { setting, value })
        : say('house.settingOnly', { setting })
    }),
    ...Object.keys(tables).map((id) =>
      say('house.settingOnly', { setting: tableName(campaign, id) ?? '' }),
    ),
    ...Object.entries(trackTerms).map(([id, terms]) => describeTrack(trackOf(campaign, id), terms)),
    ...Object.entries(rules).flatMap(([id, rule]) => {
      if (rule) return describeRule(campaign, rule)
      return earlier[id] ? say('house.ruleEnds', { rule: describeRule(campaign, earlier[id]) }) : []
    }),
  ]
}

function when(holds: boolean, line: Message): Message[] {
  return holds ? [line] : []
}

function rounds(
  campaign: Campaign,
  { pairing, teamGames, closedLists, collectLists }: Settings,
): Message[] {
  const count = lastRoundOf(campaign)
  const budgets = range(count).map((at) => budgetAt(campaign, at + 1))
  return [
    new Set(budgets).size > 1
      ? say('house.budgets', { count, budgets: budgets.map(String) })
      : say('house.budget', { count, budget: budgets[0] ?? 0 }),
    say(`house.pairing.${pairing}`),
    ...when(pairing === 'teams', say(`house.teamGames.${teamGames}`)),
    ...when(collectLists === 'everyRound', say('house.listsEveryRound')),
    ...when(
      closedLists || collectsLists(campaign, roundInForce(campaign)),
      say(closedLists ? 'house.closedLists' : 'house.openLists'),
    ),
  ]
}

function scenarios(campaign: Campaign, settings: Settings): Message[] {
  const { scenarioWay, scenario, conditions } = settings
  const inUse = conditions.filter((each) => campaign.ruleSets.includes(each))
  return [
    say(`house.way.${scenarioWay}`, { scenario: scenarioOf(campaign, scenario).name }),
    ...when(scenariosInPlay(campaign, settings).some(changesBudgets), say('house.scenarioBudgets')),
    ...inUse.map((each) => say('house.condition', { name: say(`ruleSet.${each}.name`) })),
    ...definitionsOf(campaign.ruleSets).flatMap((definition) => {
      const chance = definition.chance?.(settings) ?? 0
      return when(chance > 0, say(`house.${definition.id}`, { chance }))
    }),
  ]
}

function changesBudgets({ script }: Scenario): boolean {
  return ROLES.some((role) => (script?.[role].budget ?? 100) !== 100)
}

function scoring(campaign: Campaign, settings: Settings): Message[] {
  const { bestGames, tieBreaks, teamPoints, pairing } = settings
  const converted = scenariosInPlay(campaign, settings).filter((it) => worthOf(settings, it) !== 1)
  return [
    ...pointsForAGame(settings),
    ...converted.map((it) =>
      say('house.worth', { scenario: it.name, worth: worthOf(settings, it) }),
    ),
    ...GAME_LIMITS.flatMap((limit) =>
      when(settings[limit] > 0, say(`house.${limit}`, { count: settings[limit] })),
    ),
    ...when(bestGames > 0, say('house.bestGames', { count: bestGames })),
    ...tieBreaks.map((each, at) =>
      say('house.tieBreak', { place: at + 1, name: say(`tieBreak.${each}.name`) }),
    ),
    ...when(campaign.teams.length > 0 || pairing === 'teams', say(`house.teams.${teamPoints}`)),
  ]
}

function pointsForAGame(settings: Settings): Message[] {
  const {
    winPoints: win,
    drawPoints: draw,
    lossPoints: loss,
    byePoints: bye,
    forfeitPoints: forfeit,
  } = settings
  const { scale, marginToWin: margin, crushingBonus, scaleEveryScenario, pairing } = settings

  const byes = when(pairing !== 'teams', say('house.bye', { bye }))
  if (scale) return [say('house.byScale', { win: narrowestWin(scale).points[0], forfeit }), ...byes]
  const lead = say(scaleEveryScenario ? 'pack.winsByMargin' : 'house.margin', { margin })
  return [
    say('house.points', { win, draw, loss, forfeit }),
    ...byes,
    margin > 0 ? lead : say('pack.winsByAny'),
    ...when(crushingBonus !== 0, say('house.crushing', { count: crushingBonus })),
  ]
}

export function scaleRows({ scale }: Settings): Message[] {
  return (scale?.rows ?? []).map(({ name, fallBack, points: [first, second] }, at) =>
    inSequence(
      say('scale.row', { range: describeRange(present(scale), at), name, first, second }),
      fallBack
        ? [
            fallBack === 'scatter'
              ? say('scale.scatters')
              : say('scale.fallsBack', { count: fallBack }),
          ]
        : [],
    ),
  )
}

function describeAward(campaign: Campaign, award: AwardRule): Message {
  return say('award.described', {
    name: awardName(campaign, award),
    how: howItIsEarned(campaign, award),
  })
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
