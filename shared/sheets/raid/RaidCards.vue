<script setup lang="ts">
import type { Desk } from '../../battle/desk'
import { range } from '../../core/lists'
import { SIDES } from '../../core/pair'
import { useWords } from '../../figures/use-words'
import { modelsLeft, roleOfSide } from '../../rules/field'
import { BLANK_ROWS } from '../blanks'

const props = defineProps<{ muster: Desk }>()
const { t, list } = useWords()

const cards = SIDES.flatMap((side) => {
  const { names, units } = props.muster.forces[side]
  const role = roleOfSide(props.muster, side)
  const faces =
    units.length > 0
      ? units.filter(({ attachedTo }) => !attachedTo)
      : range(BLANK_ROWS).map(() => undefined)
  return faces.map((unit) => ({ unit, role, owner: list(names) }))
})
</script>

<template>
  <h2>{{ t('raid.sheet.cards') }}</h2>
  <p class="detail">{{ t('raid.sheet.cardsHint') }}</p>
  <div class="cut-outs">
    <div v-for="({ unit, role, owner }, index) in cards" :key="index" class="cut-out">
      <span class="card-role" :class="role">{{ t(`role.${role}`) }}</span>
      <h3>{{ unit?.name }}</h3>
      <span class="detail">
        <template v-if="unit"
          >{{ t('count.models', { count: modelsLeft({ losses: {} }, unit) }) }} · </template
        >{{ owner }}
      </span>
    </div>
  </div>
</template>
