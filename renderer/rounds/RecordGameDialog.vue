<!-- Records a game that was not paired, from its players and its two scores. -->
<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { roundOnDay } from '../../shared/campaign/model/calendar'
import { findPlayerNamed, playersMeantBy } from '../../shared/campaign/model/lookup'
import type { Player } from '../../shared/campaign/model/schema'
import { settingsAt } from '../../shared/campaign/model/settings'
import { LIMITS } from '../../shared/core/limits'
import { range, unique } from '../../shared/core/lists'
import { tidyName } from '../../shared/core/names'
import { parseNumber } from '../../shared/core/numbers'
import { bySide } from '../../shared/core/pair'
import { allOf, ok, present, refuse, type Result } from '../../shared/core/result'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import ScenarioField from '../scenarios/ScenarioField.vue'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import IconButton from '../ui/IconButton.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import SelectField from '../ui/SelectField.vue'

interface TypedSide {
  names: string[]
  score: string
}

const props = defineProps<{ round?: number }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const notices = useNotices()
const { t } = useWords()

const sides = ref(bySide((): TypedSide => ({ names: [''], score: '' })))
const guests = ref<string[]>([])
const latest = Math.max(store.campaign.rounds.length, 1)
/** Where players arrange their own games, a game can open the next round. */
const opensNext =
  store.campaign.rounds.length > 0 && settingsAt(store.campaign, latest + 1).pairing === 'free'
const rounds = range(latest + Number(opensNext)).map((at) => at + 1)
const number = ref(props.round ?? latest)
const date = ref('')
const scenario = ref('')

watch(date, (day) => {
  const round = roundOnDay(store.campaign, day)
  if (round && rounds.includes(round)) number.value = round
})

const typedNames = computed(() =>
  sides.value.flatMap(({ names }) => names.map(tidyName)).filter(Boolean),
)
const strangers = computed(() =>
  unique(typedNames.value).filter((name) => !findPlayerNamed(store.campaign, name).ok),
)
const meantBy = (name: string): Player[] =>
  guests.value.includes(tidyName(name)) ? [] : playersMeantBy(store.campaign, name)

function playerFor(name: string): Result<string | { guest: string }> {
  if (guests.value.includes(name)) return ok({ guest: name })
  const [player, namesake] = meantBy(name)
  return player && !namesake ? ok(player.id) : refuse('record.unknown', { name })
}

async function record(): Promise<void> {
  const players = allOf(
    sides.value.map(({ names }) => allOf(names.map(tidyName).filter(Boolean).map(playerFor))),
  )
  const scores = allOf(sides.value.map(({ score }) => parseNumber(score)))
  if (!players.ok) return notices.complain(players.refusal)
  if (!scores.ok) return notices.complain(scores.refusal)
  const recorded = await store.send({
    type: 'recordGame',
    round: number.value,
    sides: bySide((side) => present(players.value[side])),
    scores: bySide((side) => present(scores.value[side])),
    date: date.value || undefined,
    scenario: scenario.value || undefined,
  })
  if (recorded) emit('close')
}

const isFilled = computed(() =>
  sides.value.every(({ names, score }) => names.join('').trim() && score.trim()),
)
</script>

<template>
  <ModalDialog :title="t('record.title')" @close="$emit('close')" @submit="record">
    <p class="small soft">{{ t('record.hint') }}</p>
    <div class="sides">
      <template v-for="(side, index) in sides" :key="index">
        <div class="stack names">
          <div v-for="(name, at) in side.names" :key="at" class="row">
            <input
              v-model="side.names[at]"
              class="grow"
              :maxlength="LIMITS.nameLength"
              :autofocus="index + at === 0"
              :placeholder="t('standings.player')"
              :aria-label="
                at === 0
                  ? t('record.player', { side: index + 1 })
                  : t('record.ally', { side: index + 1, number: at })
              "
            />
            <PlayerNames class="grow clip" :players="meantBy(name).slice(0, 3)" />
          </div>
        </div>
        <input
          v-model="side.score"
          class="number"
          :placeholder="t('pack.score')"
          :aria-label="t('record.score', { side: index + 1 })"
        />
      </template>
      <!-- These come last in the order of Tab, so that a usual game is typed straight through. -->
      <IconButton
        v-for="(side, index) in sides"
        :key="`ally-${index}`"
        class="ally"
        :style="{ gridRow: index + 1 }"
        :icon="Plus"
        :label="t('record.addAlly', { side: index + 1 })"
        :disabled="side.names.length >= LIMITS.seatsPerSide"
        @click="side.names.push('')"
      />
    </div>
    <label
      v-for="name in strangers"
      :key="name"
      class="check"
      :class="{ 'small soft': meantBy(name).length }"
    >
      <input v-model="guests" type="checkbox" :value="name" /> {{ t('record.asGuest', { name }) }}
    </label>
    <div class="row fields">
      <label class="field">
        <span>{{ t('standings.round') }}</span>
        <SelectField :value="number" :options="rounds" :label="String" @choose="number = $event" />
      </label>
      <label class="field"
        ><span>{{ t('record.dateOrToday') }}</span
        ><input v-model="date" type="date"
      /></label>
      <label class="field grow">
        <span>{{ t('round.scenario') }}</span>
        <ScenarioField
          :value="scenario"
          :blank="t('territory.usualScenario')"
          @choose="scenario = $event"
        />
      </label>
    </div>
    <template #actions>
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button class="primary" :disabled="!isFilled || store.inFlight > 0">
        {{ t('record.submit') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  align-items: start;
  gap: 0.7rem 0.5rem;
}
.names {
  grid-column: 1;
  gap: 0.3rem;
}
.ally {
  grid-column: 3;
}
</style>
