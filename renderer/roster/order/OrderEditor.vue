<!-- A roster as a tree of commands. -->
<script setup lang="ts">
import { Plus, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { fieldUnits } from '../../../shared/campaign/armies/muster'
import { firstOpenRound } from '../../../shared/campaign/model/state-of-play'
import type { Roster } from '../../../shared/campaign/model/schema'
import { settingsAt } from '../../../shared/campaign/model/settings'
import { useWords } from '../../../shared/figures/use-words'
import { branchesOf, LEVELS, treeOf, type Level } from '../../../shared/rosters/order-of-battle'
import { useCampaign } from '../../stores/campaign'
import { useView } from '../../stores/view'
import NewUnitField from '../NewUnitField.vue'
import OrderBranch from './OrderBranch.vue'
import { provideOrderMoves } from './use-order-moves'

const props = defineProps<{ roster: Roster; playerId: string }>()
const store = useCampaign()
const view = useView()
const { t } = useWords()
provideOrderMoves(props)

const round = computed(() => firstOpenRound(store.campaign))
const tables = computed(() => settingsAt(store.campaign, round.value).moraleTables)
const branches = computed(() => {
  const units = fieldUnits(store.campaign, props.roster, { round: round.value, measure: 'pf' })
  return branchesOf(treeOf({ units, echelons: props.roster.echelons }))
})

function add(level: Level, parentId: string | null = null): void {
  const number = (props.roster.echelons ?? []).filter((each) => each.level === level).length + 1
  const name = t(`order.numbered.${level}`, { number })
  void store.send({ type: 'addEchelon', playerId: props.playerId, level, parentId, name })
}
</script>

<template>
  <div class="row">
    <button v-for="level in LEVELS" :key="level" type="button" @click="add(level)">
      <Plus /> {{ t(`order.add.${level}`) }}
    </button>
    <NewUnitField class="grow" :roster :player-id in-order-of-battle />
    <button type="button" @click="view.showSheets('orders')">
      <Printer /> {{ t('sheets.print') }}
    </button>
  </div>
  <table class="ledger compact order-tree">
    <thead>
      <tr>
        <th class="unit">{{ t('roster.unit') }}</th>
        <th>{{ t('order.arm') }}</th>
        <th>{{ t('trait.quality') }}</th>
        <th>{{ t('trait.formation') }}</th>
        <th>{{ t('trait.strengthPoints') }}</th>
        <th class="boxes">{{ t('morale.sheet.track') }}</th>
      </tr>
    </thead>
    <OrderBranch
      v-for="branch in branches"
      :key="branch.echelon?.id"
      :roster
      :player-id
      :branch
      :tables
      @add-brigade="add('brigade', branch.echelon?.id)"
    />
  </table>
  <p id="order-hint" class="small soft">{{ t('order.hint') }} {{ t('editor.guesses') }}</p>
</template>

<style scoped>
.order-tree {
  font-size: 0.95rem;
}
.unit {
  width: 40%;
}
.boxes {
  min-width: 11rem;
}
.order-tree :deep(select) {
  max-width: 6.6rem;
}
</style>
