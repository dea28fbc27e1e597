<!-- The cards left this turn. The app's own draw comes first; any can be picked, for a real deck. -->
<script setup lang="ts">
import { useWords } from '../../../shared/figures/use-words'
import { forceOf, ROLES, roleOf, unitOf, type Role } from '../../../shared/rules/field'
import { modeOf, type Raid } from '../../../shared/rules/raid/state'
import ChipChoice from '../../ui/ChipChoice.vue'

const unitId = defineModel<string>({ required: true })
const props = defineProps<{ raid: Raid }>()
const { t, list } = useWords()

const { state, field } = props.raid

/** In roster order, so that the shuffle is not given away. */
function cardsOf(role: Role): string[] {
  return forceOf(field, role)
    .units.map(({ id }) => id)
    .filter((id) => state.deck.includes(id))
}

/** The top card of a shuffled deck. In general mode the player chooses. */
function drawnFor(role: Role): string | undefined {
  const mode = modeOf(props.raid, role)
  if (mode === 'general') return undefined
  return state.deck.find((id) => mode === 'marauder' || roleOf(field, id) === role)
}

function faceOf(id: string, role: Role): string {
  const { name } = unitOf(field, id)
  return id === drawnFor(role) ? `${name} · ${t('raid.drawn')}` : name
}
</script>

<template>
  <fieldset v-for="role in ROLES.filter((each) => cardsOf(each).length)" :key="role" class="deck">
    <legend class="caps">
      {{ list(forceOf(field, role).names) }} · {{ t(`raid.mode.${modeOf(raid, role)}`) }}
    </legend>
    <ChipChoice v-model="unitId" :options="cardsOf(role)" :label="(id) => faceOf(id, role)" />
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
