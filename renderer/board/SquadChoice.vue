<!-- Puts one of the two units on the board, from a roster or by its count of models. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Traits } from '../../shared/battle/rule-sets'
import { fieldUnits } from '../../shared/campaign/armies/muster'
import { activePlayers, currentRoster } from '../../shared/campaign/model/lookup'
import { firstOpenRound } from '../../shared/campaign/model/state-of-play'
import { LIMITS } from '../../shared/core/limits'
import { say } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { withDistinctNames } from '../../shared/rosters/roster'
import { modelsLeft, isPresent, type FieldUnit } from '../../shared/rules/field'
import { formUp, resized, USUAL_BASE_MM, type Model, type Party } from '../../shared/table/board'
import { rounded } from '../../shared/table/outline'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import NumberField from '../ui/NumberField.vue'
import { useBoard } from './use-board'
import type { Camera } from './use-camera'

const props = defineProps<{ party: Party; camera: Camera }>()
const store = useCampaign()
const { board, refereed, commit } = useBoard()
const { t, list } = useWords()

const squad = computed(() => board.value[props.party])
const facing = props.party === 'attackers' ? 1 : -1

/** The battle's two armies as they now stand, or on the free board every player's. */
const armies = computed((): { name: string; units: FieldUnit<Traits>[] }[] => {
  const { campaign } = store
  const field = refereed.value?.field
  if (field) {
    return field.forces.map((it) => ({
      name: list(it.names),
      units: it.units.filter((unit) => isPresent(field, unit)),
    }))
  }
  const terms = { round: firstOpenRound(campaign), measure: 'models' } as const
  return activePlayers(campaign).flatMap((player) => {
    const roster = currentRoster(campaign, player)
    if (!roster) return []
    return [{ name: player.name, units: withDistinctNames(fieldUnits(campaign, roster, terms)) }]
  })
})

/** A unit that only changes size keeps its places. A new one forms up on the last one's leader, or else to its own side of the view. */
async function place(count: number, like?: Partial<Model>, name?: string): Promise<void> {
  if (!Number.isInteger(count) || count < 1 || count > LIMITS.modelsOnBoard) {
    return useNotices().complain(say('board.fault.unitSize', { limit: LIMITS.modelsOnBoard }))
  }
  const { left, right, top, bottom } = props.camera.view.value
  const [x, y] = rounded([(left + right - facing * 0.4 * (right - left)) / 2, (top + bottom) / 2])
  const leader = { x, y, base: USUAL_BASE_MM, wounds: 1, ...squad.value?.models[0], ...like }
  const models =
    squad.value && !like
      ? resized(squad.value.models, count, facing)
      : formUp(leader, count, facing)
  await commit({ kind: 'putSquad', party: props.party, squad: { ...(name && { name }), models } })
}

function choose({ target }: Event): void {
  if (!(target instanceof HTMLSelectElement)) return
  const unit = armies.value.flatMap(({ units }) => units).find(({ id }) => id === target.value)
  target.value = ''
  if (!unit) return
  const count = modelsLeft(refereed.value?.field ?? { losses: {} }, unit)
  void place(count, { base: unit.traits.baseMm, wounds: unit.traits.wounds }, unit.name)
}
</script>

<template>
  <div class="row">
    <label class="field grow">
      <span>{{ t(`cover.party.${party}`) }}</span>
      <select @change="choose">
        <option value="">{{ squad?.name ?? t('cover.fromRoster') }}</option>
        <optgroup v-for="({ name, units }, at) in armies" :key="at" :label="name">
          <option v-for="unit in units" :key="unit.id" :value="unit.id">{{ unit.name }}</option>
        </optgroup>
      </select>
    </label>
    <label class="field">
      <span>{{ t('roster.models') }}</span>
      <NumberField
        :aria-label="t('cover.countOf', { unit: t(`cover.party.${party}`) })"
        :value="squad?.models.length ?? null"
        :save="(count) => place(count, undefined, squad?.name)"
        :clear="() => commit({ kind: 'removeSquad', party })"
      />
    </label>
  </div>
</template>

<style scoped>
select {
  width: 100%;
}
</style>
