<!-- Reports a result, or confirms the opponent's. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { BattleResult } from '../../shared/campaign/model/schema'
import type { TablePage } from '../../shared/campaign/phones/table-page'
import { parseNumber } from '../../shared/core/numbers'
import { bySide, opposite, SIDES, type Pair, type SideIndex } from '../../shared/core/pair'
import { allOf, present } from '../../shared/core/result'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import WarningLine from '../ui/WarningLine.vue'
import { kept } from './kept'
import { notices } from './notices'
import { send } from './outbox'

const props = defineProps<{ table: TablePage }>()
const { t, tell } = useWords()

const { battleId } = props.table
const typed = kept<Pair<string>>(`scores/${battleId}`, ['', ''])
const routed = kept<SideIndex[]>(`routed/${battleId}`, [])
const isRetyping = ref(false)
const ours = computed(() => props.table.claims.find(({ isOurs }) => isOurs))
const theirs = computed(() => props.table.claims.find(({ isOurs }) => !isOurs))
const names = computed(() => bySide((side) => props.table.sides[side].map(({ name }) => name)))
const opponents = computed(() => names.value[opposite(props.table.side)])

async function claim(result: BattleResult): Promise<void> {
  if (await send({ type: 'claimResult', battleId, result }, { quiet: true })) {
    isRetyping.value = false
  }
}

function claimScores(): void {
  const read = allOf(typed.value.map((text) => parseNumber(text)))
  if (!read.ok) return notices.complain(read.refusal)
  void claim({
    kind: 'scores',
    scores: bySide((side) => present(read.value[side])),
    routed: routed.value,
  })
}
</script>

<template>
  <section class="card stack" :aria-label="t('round.result')">
    <h2>{{ t('round.result') }}</h2>
    <WarningLine v-if="ours && theirs">{{ t('claim.youDisagree') }}</WarningLine>
    <template v-if="theirs">
      <p>
        {{ t('claim.theyReport', { names: opponents }) }} <b>{{ tell(theirs.told) }}</b>
      </p>
      <div class="buttons">
        <button type="button" class="primary" @click="claim(theirs.result)">
          {{ t('claim.confirm') }}
        </button>
        <button v-if="!ours && !isRetyping" type="button" @click="isRetyping = true">
          {{ t('claim.contest') }}
        </button>
      </div>
    </template>
    <template v-if="ours">
      <p>
        {{ t('claim.youReport') }} <b>{{ tell(ours.told) }}</b>
      </p>
      <p v-if="!theirs" class="small soft">{{ t('claim.waitsFor', { names: opponents }) }}</p>
      <button type="button" @click="send({ type: 'withdrawClaim', battleId }, { quiet: true })">
        {{ t('claim.withdraw') }}
      </button>
    </template>

    <form v-else-if="!theirs || isRetyping" class="stack" @submit.prevent="claimScores">
      <label v-for="side in SIDES" :key="side" class="row tight">
        <PlayerNames class="grow" :players="table.sides[side]" />
        <input
          v-model="typed[side]"
          class="number"
          inputmode="decimal"
          required
          :aria-label="t('entry.scoreOf', { names: names[side] })"
        />
      </label>
      <details>
        <summary class="soft">{{ t('claim.more') }}</summary>
        <div class="stack">
          <label v-for="side in table.canRout ? SIDES : []" :key="side" class="check">
            <input v-model="routed" type="checkbox" :value="side" />
            {{ t('entry.routed', { names: names[side] }) }}
          </label>
          <button
            v-for="winner in SIDES"
            :key="winner"
            type="button"
            @click="claim({ kind: 'winner', winner })"
          >
            {{ t('result.winner', { names: names[winner] }) }}
          </button>
          <button type="button" @click="claim({ kind: 'winner', winner: null })">
            {{ t('result.draw') }}
          </button>
        </div>
      </details>
      <button class="primary">{{ t('claim.send') }}</button>
    </form>
  </section>
</template>
