<script setup lang="ts">
import { Check, Hand } from '@lucide/vue'
import { ref } from 'vue'
import type { Hall } from '../../shared/campaign/phones/hall'
import type { OwnPage } from '../../shared/campaign/phones/player-page'
import { useWords } from '../../shared/figures/use-words'
import NumberField from '../ui/NumberField.vue'
import AftermathCard from './AftermathCard.vue'
import LanguageChoice from './LanguageChoice.vue'
import { send } from './outbox'
import OwedCard from './OwedCard.vue'
import ResultCard from './ResultCard.vue'
import TableCard from './TableCard.vue'

const props = defineProps<{ hall: Hall; own: OwnPage }>()
defineEmits<{ referee: [battleId: string] }>()
const { t, text } = useWords()

const opponentId = ref('')
function addGame(): void {
  void send({ type: 'addGame', round: props.hall.round, opponentId: opponentId.value })
}

function enter(trackId: string, amount: number): Promise<boolean> {
  return send({ type: 'enterTrack', round: props.hall.round, trackId, amount })
}
</script>

<template>
  <div class="stack">
    <button
      type="button"
      :class="{ primary: !own.isHere }"
      :aria-pressed="own.isHere"
      @click="send({ type: 'sayHere', isHere: !own.isHere }, { quiet: true })"
    >
      <component :is="own.isHere ? Check : Hand" /> {{ t('phone.iAmHere') }}
    </button>
    <p v-if="hall.notice" class="card prose">{{ hall.notice }}</p>
    <p v-if="own.note" class="card prose">
      <b>{{ t('pack.forYou') }}</b> {{ own.note }}
    </p>
    <p v-if="own.coming.round > hall.round && !hall.isOver" class="soft">
      {{ t('phone.coming', own.coming) }}
    </p>
    <p v-else-if="own.tables.length + own.opponents.length === 0 && !hall.isOver" class="card">
      {{
        t(hall.byes.some(({ id }) => id === own.player.id) ? 'phone.bye' : 'phone.noTable', {
          round: hall.round,
        })
      }}
    </p>
  </div>

  <div v-for="table in own.tables" :key="table.battleId" class="stack">
    <TableCard :table :round="hall.round" @referee="$emit('referee', table.battleId)" />
    <ResultCard v-if="!table.isSettled" :table />
    <AftermathCard v-if="table.aftermath" :table :aftermath="table.aftermath" />
  </div>
  <form v-if="own.opponents.length" class="card stack" @submit.prevent="addGame">
    <label class="field">
      <span>{{ t('phone.freeGame') }}</span>
      <select v-model="opponentId" required>
        <option v-for="{ id, name } in own.opponents" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <button>{{ t('phone.addGame') }}</button>
  </form>
  <OwedCard :army="own.army" />

  <section v-if="own.cells.length" class="card stack">
    <h2>{{ t('phone.tracks', { round: hall.round }) }}</h2>
    <label v-for="{ trackId, name, amount } in own.cells" :key="trackId" class="row tight">
      <span class="grow">{{ text(name) }}</span>
      <NumberField
        inputmode="text"
        :value="amount || null"
        :save="(typed) => enter(trackId, typed)"
        :clear="() => enter(trackId, 0)"
      />
    </label>
  </section>
  <LanguageChoice />
</template>
