/** The commands that show the map, give orders, resolve them, and write a side's report. */
import type { Command } from 'commander'
import { judgeOrder } from '../../shared/campaign/forces/orders'
import { findForceNamed, standingForces } from '../../shared/campaign/forces/standing-forces'
import { groundAfter } from '../../shared/campaign/map/ground'
import { holdingsAfter } from '../../shared/campaign/map/holdings'
import {
  findRegionNamed,
  territoriesInPlay,
  territoryOf,
} from '../../shared/campaign/map/territories'
import { findPlayerNamed, playerOf } from '../../shared/campaign/model/lookup'
import { waitingResults } from '../../shared/campaign/reports/next-steps'
import { sideReportOf } from '../../shared/campaign/reports/side-report'
import { describeTurn } from '../../shared/campaign/reports/turn-words'
import { LIMITS } from '../../shared/core/limits'
import { inSequence, say } from '../../shared/core/message'
import { allOf, ok, refuse, type Result } from '../../shared/core/result'
import { isCalled } from '../../shared/core/wording'
import { sideReportText } from '../../shared/figures/map/report-text'
import { changeAndTell, changeCampaign, readCampaign } from './campaign-access'
import { reportLatestRound } from './round-commands'
import { table, warn, words, type Report } from './terminal'
import { reporting } from './usage'

const { t } = words

export function addMapCommands(program: Command): void {
  program.command('map <file>').description(t('cli.command.map')).action(reporting(showMap))

  program
    .command('order <file> <force> [region...]')
    .description(t('cli.command.order'))
    .option('--action <name>', t('cli.option.action'))
    .option('--force', t('cli.option.forceOrder'))
    .action(reporting(giveOrder))

  program.command('resolve <file>').description(t('cli.command.resolve')).action(reporting(resolve))

  program
    .command('report <file> <player>')
    .description(t('cli.command.report'))
    .action(reporting(report))
}

async function showMap(path: string): Promise<Result<Report>> {
  const ledger = await readCampaign(path)
  if (!ledger.ok) return ledger
  const { campaign } = ledger.value
  const [ground, owners] = [groundAfter(campaign), holdingsAfter(campaign)]
  const nameOf = (id: string): string => words.text(territoryOf(campaign, id).name)
  const regions = territoriesInPlay(campaign).map(({ id }) => {
    const ownerId = owners.get(id)
    const owner = ownerId ? playerOf(campaign, ownerId).name : null
    return {
      name: nameOf(id),
      owner,
      terrain: ground.terrainOf(id),
      neighbours: ground.waysOutOf(id).map(nameOf),
    }
  })
  const forces = standingForces(campaign).map(({ name, owner, regionId }) => ({
    name,
    owner: owner.name,
    region: regionId ? nameOf(regionId) : null,
  }))
  const regionTable = table(
    [t('territory.name'), t('territory.owner'), t('ground.terrainTitle'), t('ground.borders')],
    regions.map((it) => [
      it.name,
      it.owner ?? '',
      t(`ground.terrain.${it.terrain}`),
      it.neighbours.join(', '),
    ]),
  )
  const forceTable = table(
    [t('forces.name'), t('territory.owner'), t('forces.place')],
    forces.map(({ name, owner, region }) => [name, owner, region ?? t('forces.offTheMap')]),
  )
  return ok({
    text: forces.length > 0 ? `${regionTable}\n\n${forceTable}` : regionTable,
    json: { regions, forces },
  })
}

function giveOrder(
  path: string,
  forceName: string,
  regionNames: string[],
  { action: actionName, force: forced }: { action?: string; force?: boolean },
): Promise<Result<Report>> {
  return changeAndTell(path, (campaign) => {
    const force = findForceNamed(campaign, forceName)
    if (!force.ok) return force
    if (regionNames.length > LIMITS.marchSteps) {
      return refuse('orders.tooLong', { limit: LIMITS.marchSteps })
    }
    const regions = allOf(regionNames.map((name) => findRegionNamed(campaign, name)))
    if (!regions.ok) return regions
    const action = campaign.actions.find(
      ({ of, name }) => of === 'force' && isCalled(name, actionName ?? ''),
    )
    if (actionName !== undefined && !action) {
      return refuse('orders.unknownAction', { name: actionName })
    }
    // A path may be written from where the force stands.
    const ids = regions.value.map(({ id }) => id)
    const order = {
      path: ids[0] === force.value.regionId ? ids.slice(1) : ids,
      actionId: action?.id,
      forced,
    }
    const { fault } = judgeOrder(campaign, force.value, order)
    if (fault && !forced) {
      return { ok: false, refusal: inSequence(fault, [say('orders.forceHint')]) }
    }
    return ok({ type: 'giveOrder', forceId: force.value.id, order })
  })
}

async function resolve(path: string): Promise<Result<Report>> {
  const saved = await changeCampaign(path, ({ rounds }) =>
    ok({ type: 'resolveTurn', round: rounds.length + 1 }),
  )
  if (!saved.ok) return saved
  const { before, campaign } = saved.value
  for (const waiting of waitingResults(before)) warn(say('turn.resultsMissing', waiting))
  const { text, json } = reportLatestRound(campaign)
  const moves = describeTurn(campaign, campaign.rounds.length).map(words.tell)
  return ok({ text: [...moves, text].join('\n'), json: { ...json, moves } })
}

async function report(path: string, playerName: string): Promise<Result<Report>> {
  const ledger = await readCampaign(path)
  if (!ledger.ok) return ledger
  const player = findPlayerNamed(ledger.value.campaign, playerName)
  if (!player.ok) return player
  const text = sideReportText(sideReportOf(ledger.value.campaign, player.value.id), words)
  return ok({ text, json: { report: text } })
}
