<!-- The cards left this turn. The app's own draw comes first; any can be picked, for a real deck. -->
<script setup lang="ts">
import { useWords } from '../../../shared/figures/use-words'
import { forceOf, ROLES, unitOf } from '../../../shared/rules/field'
import { cardsOf, modeOf, type Raid } from '../../../shared/rules/raid/state'
import ChipChoice from '../../ui/ChipChoice.vue'

const unitId = defineModel<string>({ required: true })
const props = defineProps<{ raid: Raid }>()
const { t, list } = useWords()

const { state, field } = props.raid

function faceOf(id: string): string {
  const { name, shortName = name } = unitOf(field, id)
  return id === state.deck[0] ? `${shortName} · ${t('raid.drawn')}` : shortName
}
</script>

<template>
  <fieldset
    v-for="role in ROLES.filter((each) => cardsOf(raid, each).length)"
    :key="role"
    class="deck"
  >
    <legend class="caps">
      {{ list(forceOf(field, role).names) }} · {{ t(`raid.mode.${modeOf(raid, role)}`) }}
    </legend>
    <ChipChoice v-model="unitId" :options="cardsOf(raid, role)" :label="faceOf" />
  </fieldset>
</template>

<style scoped>
.deck {
  font-size: 0.85rem;
}
legend {
  margin-bottom: 0.15rem;
}
</style>
