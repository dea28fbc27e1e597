<!-- The orders of the turn to come, a line for each force, with each side's private report. -->
<script setup lang="ts">
import { Copy, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { standingForces } from '../../shared/campaign/forces/standing-forces'
import { sideIdOf } from '../../shared/campaign/map/territories'
import { teamOf } from '../../shared/campaign/model/lookup'
import { campsOnTheMap, sideReportOf } from '../../shared/campaign/reports/side-report'
import { regionName } from '../../shared/campaign/reports/turn-words'
import { groupBy } from '../../shared/core/lists'
import { say } from '../../shared/core/message'
import { present } from '../../shared/core/result'
import { sideReportText } from '../../shared/figures/map/report-text'
import PlayerArms from '../../shared/figures/PlayerArms.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { useView } from '../stores/view'
import EmptyState from '../ui/EmptyState.vue'
import IconButton from '../ui/IconButton.vue'
import OrderFields from './OrderFields.vue'

const store = useCampaign()
const view = useView()
const words = useWords()
const { t, tell } = words

const camps = computed(() => {
  const { campaign } = store
  return [...groupBy(standingForces(campaign), ({ ownerId }) => sideIdOf(campaign, ownerId))].map(
    ([id, forces]) => {
      const { owner } = present(forces[0])
      const playerId = campsOnTheMap(campaign).find(
        ({ members }) => members[0] && sideIdOf(campaign, members[0].id) === id,
      )?.members[0]?.id
      return { id, name: teamOf(campaign, owner.teamId)?.name ?? owner.name, playerId, forces }
    },
  )
})

async function copyReport(playerId: string): Promise<void> {
  await navigator.clipboard.writeText(sideReportText(sideReportOf(store.campaign, playerId), words))
  useNotices().announce(say('news.copied'))
}

function printReport(playerId?: string): void {
  view.reportFor = playerId
  view.showSheets('reports')
}

/** Enter goes down to the next force's path, so that a pile of forms is typed without the mouse. */
function goDown({ target, currentTarget }: KeyboardEvent): void {
  if (!(currentTarget instanceof HTMLElement)) return
  const fields = [...currentTarget.querySelectorAll<HTMLInputElement>('input.path:enabled')]
  const at = fields.findIndex((field) => field === target)
  if (at >= 0) fields[at + 1]?.select()
}
</script>

<template>
  <EmptyState v-if="camps.length === 0" :title="t('forces.noneYet')" :text="t('forces.none')" />
  <div v-else class="stack" @keydown.enter="goDown">
    <div class="row">
      <p class="grow small soft">{{ t('orders.hint') }}</p>
      <button type="button" @click="printReport()">
        <Printer /> {{ t('sheets.contentOf.reports') }}
      </button>
    </div>
    <section v-for="{ id, name, playerId, forces } in camps" :key="id" class="camp">
      <div class="row ruled">
        <h2 class="grow clip">{{ name }}</h2>
        <template v-if="playerId">
          <button
            type="button"
            class="quiet"
            :aria-label="t('report.copyFor', { name })"
            @click="copyReport(playerId)"
          >
            <Copy /> {{ t('report.copy') }}
          </button>
          <IconButton
            :icon="Printer"
            :label="t('report.printFor', { name })"
            @click="printReport(playerId)"
          />
        </template>
      </div>
      <div v-for="force in forces" :key="force.id" class="row line">
        <span class="row who"
          ><PlayerArms :arms="force.owner" /> <b class="clip">{{ force.name }}</b></span
        >
        <span class="clip where">{{
          tell(say('app.text', { text: regionName(store.campaign, force.regionId) }))
        }}</span>
        <OrderFields :force />
      </div>
    </section>
  </div>
</template>

<style scoped>
.line {
  padding-block: 0.15rem;
}
.who,
.where {
  flex: 0 0 14%;
  min-width: 0;
}
.line :deep(.path) {
  flex: 0 0 26%;
  min-width: 0;
}
.line :deep(.action) {
  flex: 0 0 16%;
  min-width: 0;
}
.line :deep(.verdict) {
  flex: 1;
  min-width: 0;
}
</style>
