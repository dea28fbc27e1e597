<!-- Picks the round from which a change applies, and lists the changes made so far. -->
<script setup lang="ts">
import { computed } from 'vue'
import { firstOpenRound } from '../../shared/campaign/model/state-of-play'
import type { SettingsChange } from '../../shared/campaign/model/settings'
import { range } from '../../shared/core/lists'
import { say } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'
import WarningLine from '../ui/WarningLine.vue'

const fromRound = defineModel<number>({ required: true })
const store = useCampaign()
const { t, tell } = useWords()

const rounds = computed(() => {
  const { plannedRounds, rounds: paired } = store.campaign
  return range(Math.max(plannedRounds, paired.length + 1)).map((index) => index + 1)
})
const laterChanges = computed(() => store.campaign.settings.filter((it) => it.fromRound > 1))

function namesIn({ values }: SettingsChange): string[] {
  return Object.keys(values).map((key) => tell(say(`setting.${key}`)))
}
</script>

<template>
  <div class="card stack from-round">
    <div class="row wrap">
      <label class="check">
        <b>{{ t('settings.fromRound') }}</b>
        <SelectField
          :value="fromRound"
          :options="rounds"
          :label="(round) => t('round.number', { round })"
          @choose="fromRound = $event"
        />
      </label>
      <WarningLine v-if="fromRound < firstOpenRound(store.campaign)">
        {{ t('settings.rescores') }}
      </WarningLine>
      <p v-else class="soft small">{{ t('settings.keepsHistory') }}</p>
    </div>
    <p v-for="change in laterChanges" :key="change.fromRound" class="small">
      {{ t('settings.changed', { round: change.fromRound, names: namesIn(change) }) }}
      <button
        type="button"
        class="link"
        @click="store.send({ type: 'withdrawSettings', fromRound: change.fromRound })"
      >
        {{ t('settings.withdraw') }}
      </button>
    </p>
  </div>
</template>

<style scoped>
.from-round {
  gap: 0.3rem;
  padding-block: 0.55rem;
}
</style>
