<!-- Adds a unit to a player's list from one line of text. -->
<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import type { Roster } from '../../shared/campaign/model/schema'
import { useWords } from '../../shared/figures/use-words'
import { readTypedUnits } from '../../shared/rosters/formats/free-text/unit-line'
import { isOrderOfBattle } from '../../shared/rosters/order-of-battle'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ roster: Roster; playerId: string; inOrderOfBattle?: boolean }>()
const store = useCampaign()
const { t } = useWords()

const typed = ref('')
const field = useTemplateRef<HTMLInputElement>('field')
onMounted(() => props.roster.units.length === 0 && field.value?.focus())

async function add(): Promise<void> {
  const line = typed.value.trim()
  if (line === '') return
  // Emptied at once, so that the next unit can be typed while this one is saved.
  typed.value = ''
  const figuresAreNames = props.inOrderOfBattle || isOrderOfBattle(props.roster)
  const units = readTypedUnits(line, { figuresAreNames })
  const { playerId } = props
  const added = await store.send({
    type: 'addUnit',
    playerId,
    unit: units[0],
    copies: units.length,
  })
  if (!added && !store.unsaved) typed.value ||= line
}
</script>

<template>
  <input
    ref="field"
    v-model="typed"
    maxlength="2000"
    :aria-label="t('editor.newUnit')"
    :placeholder="t(inOrderOfBattle ? 'order.newUnitHint' : 'editor.newUnitHint')"
    @keydown.enter="add"
  />
</template>
