<!-- Can this unit see that one, and in what cover? -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { parseNumber } from '../../../shared/core/numbers'
import { validate } from '../../../shared/core/validate'
import { approximately, chanceOf } from '../../../shared/dice/odds'
import { useWords } from '../../../shared/figures/use-words'
import { roleOf } from '../../../shared/rules/field'
import {
  COVERS,
  inchesSchema,
  sighting,
  sightRoll,
  type Cover,
} from '../../../shared/rules/night/procedures'
import {
  formations,
  isAflame,
  isLit,
  sightOf,
  skyOf,
  type Night,
} from '../../../shared/rules/night/state'
import WarningLine from '../../ui/WarningLine.vue'
import { useDesk } from '../use-desk'

const props = defineProps<{ night: Night }>()
const { thrower } = useDesk()
const { t, tell, percent } = useWords()

const { state, field } = props.night
const units = formations(props.night)
const watcherId = ref(units[0]?.id ?? '')
const chosenTargetId = ref('')
const typedDistance = ref('')
const cover = ref<Cover>('none')

const watcher = computed(() => units.find(({ id }) => id === watcherId.value))
const enemies = computed(() =>
  units.filter(({ id }) => roleOf(field, id) !== roleOf(field, watcherId.value)),
)
const target = computed(
  () => enemies.value.find(({ id }) => id === chosenTargetId.value) ?? enemies.value[0],
)
const distance = computed(() => {
  const text = typedDistance.value.replace(/["″”]/g, '').trim()
  const number = text ? parseNumber(text) : undefined
  return number?.ok ? validate(inchesSchema, number.value) : number
})

const answer = computed(() => {
  if (!watcher.value || !target.value || !distance.value?.ok) return undefined
  const seen = {
    distanceInches: distance.value.value,
    lit: isLit(props.night, target.value),
    cover: cover.value,
  }
  const eyes = {
    vision: watcher.value.traits.vision,
    torches: isAflame(props.night, watcher.value),
  }
  const chance = chanceOf(
    sightRoll(eyes, skyOf(state)),
    ({ inches }) => sighting(inches, seen).visible,
  )
  const inches = sightOf(props.night, watcher.value)
  return {
    ...sighting(inches ?? 0, seen),
    lit: seen.lit,
    inches,
    chance: percent(approximately(chance)),
  }
})
</script>

<template>
  <section class="card stack question">
    <h3>{{ t('night.question') }}</h3>
    <div class="asked">
      <select v-model="watcherId" :aria-label="t('night.watcher')">
        <option v-for="{ id, name, shortName } in units" :key="id" :value="id">
          {{ shortName ?? name }} ({{ thrower(roleOf(field, id)) }})
        </option>
      </select>
      <select
        :value="target?.id"
        :aria-label="t('night.target')"
        @change="chosenTargetId = ($event.target as HTMLSelectElement).value"
      >
        <option v-for="{ id, name } in enemies" :key="id" :value="id">{{ name }}</option>
      </select>
      <label class="check"
        >{{ t('night.distance') }} <input v-model="typedDistance" class="number"
      /></label>
      <select v-model="cover" :aria-label="t('night.coverByDay')">
        <option v-for="each in COVERS" :key="each" :value="each">
          {{ t(`night.byDay.${each}`) }}
        </option>
      </select>
    </div>
    <WarningLine v-if="distance && !distance.ok">{{ tell(distance.refusal) }}</WarningLine>
    <p v-if="answer" aria-live="polite">
      <b v-if="answer.lit">{{ t('night.answer.lit') }}</b>
      <b v-else-if="answer.inches === undefined">{{
        t('night.answer.unrolled', { chance: answer.chance })
      }}</b>
      <b v-else>{{
        t(answer.visible ? 'night.answer.yes' : 'night.answer.no', { inches: answer.inches })
      }}</b>
      {{ answer.visible || answer.inches === undefined ? t(`night.cover.${answer.cover}`) : '' }}
      <span v-if="!answer.lit && answer.inches !== undefined" class="soft">
        {{ t('night.answer.chanceWas', { chance: answer.chance }) }}
      </span>
    </p>
  </section>
</template>

<style scoped>
.question {
  gap: 0.4rem;
  padding-block: 0.6rem;
}
.asked {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.4rem;
}
</style>
