<!-- The player's own table at the desk, in step with the other phone and the laptop. -->
<script setup lang="ts">
import '../no-eval'
import { Swords } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { TableDesk, TablePage } from '../../shared/campaign/phones/table-page'
import { scenarioOf } from '../../shared/campaign/scenarios/scenarios'
import { fingerprint } from '../../shared/core/hash'
import { say } from '../../shared/core/message'
import { SIDES, type Pair } from '../../shared/core/pair'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import BattleDesk from '../desk/BattleDesk.vue'
import { standInNames, USUAL_STAND_INS } from '../desk/stand-ins'
import type { DeskHost } from '../desk/use-desk'
import NumberField from '../ui/NumberField.vue'
import { titleOf } from './fixture-words'
import { notices } from './notices'
import { request, send } from './outbox'
import ResultCard from './ResultCard.vue'

const props = defineProps<{ table: TablePage; playerId: string; desk?: TableDesk }>()
const words = useWords()
const { t } = words

const { battleId } = props.table
const yetToShow = computed(() => props.table.referee?.yetToShow ?? [])
const standInCounts = ref<Pair<number>>([USUAL_STAND_INS, USUAL_STAND_INS])

function begin(): void {
  const standIns = standInNames(standInCounts.value, words)
  void send({ type: 'openDesk', battleId, standIns }, { quiet: true })
}

// The next step's card is at the top, wherever the last one was confirmed. The tracks and the sight
// rolls keep their place.
const top = useTemplateRef<HTMLElement>('top')
watch(
  () => props.desk?.desk.log.length,
  () => top.value?.matches(':has(.tracks, .dice-boxes)') || top.value?.scrollIntoView(),
  { flush: 'post' },
)

let stepOnItsWay: string | undefined

const host: DeskHost = {
  async take(move, dice) {
    const log = props.desk?.desk.log ?? []
    const after = log.length
    const step = {
      type: 'takeStep',
      battleId,
      after,
      seen: fingerprint(log),
      ...move,
      dice,
    } as const
    // A step follows from the one before, so a second cannot be sent behind one that still waits.
    if (stepOnItsWay && stepOnItsWay !== JSON.stringify(step)) return say('phone.oneStepWaits')
    stepOnItsWay = JSON.stringify(step)
    const answer = await request(step)
    stepOnItsWay = undefined
    if (answer.ok) return undefined
    // The card that asked may be gone, if the other phone took a step in the meantime.
    if (props.desk?.desk.log.length !== after) notices.complain(say('phone.overtaken'))
    return answer.refusal
  },
  takeBack: (keep) => void send({ type: 'takeBack', battleId, keep: keep ?? 0 }),
  musterAgain: () => void send({ type: 'musterAgain', battleId }),
}
</script>

<template>
  <div ref="top" class="stack loose referee">
    <ResultCard v-if="table.claims.length" :table />
    <BattleDesk
      v-if="desk"
      :key="`${desk.scenarioId}/${desk.desk.conditions.join()}`"
      :scenario="scenarioOf(desk, desk.scenarioId)"
      :desk="desk.desk"
      :lots="desk.lots"
      :players="table.sides"
      :pieces="desk.pieces"
      :length-unit="desk.lengthUnit"
      :host
    >
      <p class="card">{{ t('desk.over') }}</p>
    </BattleDesk>

    <section v-else-if="yetToShow.length" class="card stack">
      <h2>{{ titleOf(table, words) }}</h2>
      <p>{{ t('phone.listsAreClosed') }}</p>
      <button
        v-if="yetToShow.some(({ id }) => id === playerId)"
        type="button"
        class="primary"
        @click="send({ type: 'showListAtTable', battleId }, { quiet: true })"
      >
        {{ t('phone.showList') }}
      </button>
      <p v-else class="soft">
        {{ t('phone.waitingFor', { names: yetToShow.map(({ name }) => name) }) }}
      </p>
    </section>

    <form v-else class="card stack" @submit.prevent="begin">
      <h2>{{ titleOf(table, words) }}</h2>
      <p>{{ t('phone.refereeHint') }}</p>
      <template v-for="side in SIDES" :key="side">
        <label v-if="!table.referee?.hasList[side]" class="field">
          <PlayerNames :players="table.sides[side]" />
          <span class="small soft">{{ t('desk.noList') }}</span>
          <NumberField v-model="standInCounts[side]" whole />
        </label>
      </template>
      <button class="primary"><Swords /> {{ t('desk.begin') }}</button>
    </form>
  </div>
</template>

<style scoped>
.referee {
  scroll-margin-top: 6rem;
}
</style>
