<!-- What the amount of an effect or of a cost is given for, and its ceiling. -->
<script setup lang="ts" generic="Counted extends Counting">
import { computed } from 'vue'
import { hasForces } from '../../shared/campaign/model/parts-in-use'
import { VOCABULARY } from '../../shared/campaign/model/vocabulary'
import { withoutUndefined } from '../../shared/core/json'
import { useWords } from '../../shared/figures/use-words'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import MarkKindFields from './MarkKindFields.vue'
import MostField from './MostField.vue'
import TrackField from './TrackField.vue'
import { countedBy, type Counting, type DraftScope, tracksOffered } from './rule-drafts'

const props = defineProps<{
  counted: Counted
  scope: DraftScope
  /** The label for an amount that is given once, and not for each of something. */
  once: string
}>()
const emit = defineEmits<{ change: [counted: Counted] }>()
const { t } = useWords()

/** Only a row of a table has dice to count. */
const options = computed(() =>
  VOCABULARY[props.scope.context].countedBy.filter(
    (per) =>
      (per !== 'roll' || props.scope.ownTable) &&
      (per !== 'force' || hasForces(props.scope.campaign)),
  ),
)

function amend(changes: Counting): Promise<void> {
  emit('change', withoutUndefined({ ...props.counted, ...changes }))
  return Promise.resolve()
}
</script>

<template>
  <SelectField
    :aria-label="t('rule.menu.counted')"
    :value="counted.per ?? 'once'"
    :options="['once', ...options] as const"
    :label="(per) => (per === 'once' ? once : t(`rule.menu.per.${per}`))"
    @choose="emit('change', countedBy(counted, $event === 'once' ? undefined : $event, scope))"
  />
  <NumberField
    v-if="counted.per && counted.per !== 'budget'"
    :aria-label="t('rule.menu.each')"
    :value="counted.each ?? 1"
    :save="(each) => amend({ each })"
  />
  <template v-if="counted.of">
    {{ t('rule.menu.in') }}
    <TrackField
      :aria-label="t('rule.menu.countedTrack')"
      :value="counted.of"
      :among="tracksOffered(scope, 'read')"
      @choose="amend({ of: $event })"
    />
  </template>
  <MarkKindFields
    v-if="counted.mark"
    :value="counted.mark"
    :scope
    @change="amend({ mark: $event })"
  />
  <MostField v-if="counted.per" :value="counted.most" :save="(most) => amend({ most })" />
</template>
