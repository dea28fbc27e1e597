<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { useWords } from '../../../shared/figures/use-words'
import { forceOf } from '../../../shared/rules/field'
import { SCOUT_POSTS, type Raid, type ScoutPost } from '../../../shared/rules/raid/state'
import { canGuard } from '../../../shared/rules/raid/traits'
import SelectField from '../../ui/SelectField.vue'
import WarningLine from '../../ui/WarningLine.vue'
import StepCard from '../StepCard.vue'

const props = defineProps<{ raid: Raid }>()
const { t } = useWords()

const { names, units } = forceOf(props.raid.field, 'defender')
const fit = units.filter(canGuard)
const guardId = ref((fit[0] ?? units[0])?.id ?? '')
const chosenPosts = reactive<Record<string, ScoutPost>>({})

const unfit = computed(() => units.find((unit) => unit.id === guardId.value && !canGuard(unit)))
const scouts = computed(() =>
  units.filter(
    ({ id, traits }) => traits.scout && id !== guardId.value && !props.raid.state.joined[id],
  ),
)
const posts = computed(() =>
  Object.fromEntries(scouts.value.map(({ id }) => [id, chosenPosts[id] ?? 'camp'])),
)
</script>

<template>
  <StepCard
    :title="t('raid.step.guard', { names })"
    :move="{ step: 'raid.guard', input: { guardId, posts } }"
    :rules="['guard']"
  >
    <label class="field">
      <span>{{ t('raid.guardUnit') }}</span>
      <select v-model="guardId" data-first>
        <optgroup v-if="fit.length" :label="t('raid.fitGuards')">
          <option v-for="{ id, name } in fit" :key="id" :value="id">{{ name }}</option>
        </optgroup>
        <optgroup :label="t('category.none')">
          <option
            v-for="{ id, name } in units.filter((unit) => !canGuard(unit))"
            :key="id"
            :value="id"
          >
            {{ name }}
          </option>
        </optgroup>
      </select>
    </label>
    <WarningLine v-if="fit.length === 0">{{ t('raid.noGuard') }}</WarningLine>
    <WarningLine v-else-if="unfit">{{ t('raid.unfitGuard', { unit: unfit.name }) }}</WarningLine>
    <label v-for="{ id, name } in scouts" :key="id" class="field">
      <span>{{ t('raid.postOf', { unit: name }) }}</span>
      <SelectField
        :value="posts[id] ?? 'camp'"
        :options="SCOUT_POSTS"
        :label="(post) => t(`raid.post.${post}`)"
        @choose="chosenPosts[id] = $event"
      />
    </label>
    <p v-if="scouts.length === 0" class="soft">{{ t('raid.noScouts') }}</p>
  </StepCard>
</template>
