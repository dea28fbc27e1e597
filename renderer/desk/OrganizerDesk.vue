<!-- The desk as the window shows it, with the board and the way on to the standings. -->
<script setup lang="ts">
import { computed, defineAsyncComponent, h, type FunctionalComponent } from 'vue'
import type { StoredDesk } from '../../shared/battle/desk'
import { playersOn, type PlacedBattle } from '../../shared/campaign/model/lookup'
import { marksUnits } from '../../shared/campaign/model/parts-in-use'
import { settingsAt } from '../../shared/campaign/model/settings'
import { describeVerdict } from '../../shared/campaign/results/result-words'
import { scenarioOf } from '../../shared/campaign/scenarios/scenarios'
import type { Message } from '../../shared/core/message'
import { bySide } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import BattleDesk from './BattleDesk.vue'
import type { DeskHost } from './use-desk'

const BoardView = defineAsyncComponent(() => import('../board/BoardView.vue'))

const props = defineProps<{ placed: PlacedBattle; desk: StoredDesk }>()
const store = useCampaign()
const view = useView()
const { t, tell } = useWords()

const battleId = props.placed.battle.id
const isQuick = store.campaign.quickBattles.includes(props.placed.battle)
const hasAftermath = !isQuick && marksUnits(settingsAt(store.campaign, props.placed.number))
const verdict = computed(() =>
  describeVerdict(store.campaign, props.placed.battle, props.placed.number),
)
const boardPanel: FunctionalComponent = (_, { slots }) =>
  h(BoardView, { placed: props.placed }, slots)

const host: DeskHost = {
  async take(move, dice) {
    let refusal: Message | undefined
    const command = {
      type: 'takeStep',
      battleId,
      after: props.desk.log.length,
      ...move,
      dice,
    } as const
    await store.send(command, { quiet: true, onRefusal: (cause) => (refusal = cause) })
    return refusal
  },
  takeBack: (keep) => void store.send({ type: 'takeBack', battleId, keep }),
  musterAgain: () => void store.send({ type: 'musterAgain', battleId }),
  organizer: {
    changeBoard: (change) => void store.send({ type: 'changeBoard', battleId, change }),
    showBoard: () => view.showBoard(battleId),
    boardPanel,
    verdictOn: (result) =>
      describeVerdict(store.campaign, { ...props.placed.battle, result }, props.placed.number),
  },
}
</script>

<template>
  <BattleDesk
    :scenario="scenarioOf(store.campaign, placed.battle.scenario)"
    :desk
    :players="bySide((side) => playersOn(store.campaign, placed.battle.sides[side]))"
    :pieces="placed.battle.board?.pieces"
    :length-unit="store.campaign.lengthUnit"
    :host
  >
    <section class="card stack">
      <h2>{{ verdict ? tell(verdict) : t('desk.over') }}</h2>
      <p v-if="verdict">{{ t(isQuick ? 'desk.closedQuick' : 'desk.closed') }}</p>
      <div class="row">
        <button type="button" @click="view.desk = undefined">{{ t('desk.allTables') }}</button>
        <button
          v-if="hasAftermath"
          type="button"
          @click="view.showAftermath(placed.number, battleId)"
        >
          {{ t('aftermath.title') }}
        </button>
        <button v-if="!isQuick" type="button" class="primary" @click="view.showStandings('table')">
          {{ t('overview.allStandings') }}
        </button>
      </div>
    </section>
  </BattleDesk>
</template>
