<script setup lang="ts">
import { computed } from 'vue'
import {
  verbOf,
  VOCABULARY,
  type RuleEffect,
  type Trigger,
} from '../../shared/campaign/model/club-rules'
import { withoutUndefined } from '../../shared/core/json'
import { useWords } from '../../shared/figures/use-words'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import { countedBy, withVerb } from './rule-drafts'
import TrackField from './TrackField.vue'

const props = defineProps<{ effect: RuleEffect; on: Trigger }>()
const emit = defineEmits<{ change: [effect: RuleEffect] }>()
const { t } = useWords()
const verb = computed(() => verbOf(props.effect))

function amend(changes: RuleEffect): Promise<void> {
  emit('change', withoutUndefined({ ...props.effect, ...changes }))
  return Promise.resolve()
}
</script>

<template>
  <SelectField
    :aria-label="t('rule.menu.verb')"
    :value="verb"
    :options="VOCABULARY[on].verbs"
    :label="(each) => t(`rule.menu.verbs.${each}`)"
    @choose="emit('change', withVerb(effect, $event))"
  />
  <NumberField
    :aria-label="t('rule.menu.amount')"
    :value="effect[verb] ?? 0"
    :save="(amount) => amend({ [verb]: amount })"
  />
  <template v-if="effect.to">
    {{ t('rule.menu.to') }}
    <TrackField
      :aria-label="t('rule.menu.track')"
      :value="effect.to"
      @choose="amend({ to: $event })"
    />
  </template>
  <SelectField
    :aria-label="t('rule.menu.counted')"
    :value="effect.per ?? 'once'"
    :options="['once', ...VOCABULARY[on].countedBy] as const"
    :label="(per) => t(`rule.menu.per.${per}`)"
    @choose="emit('change', countedBy(effect, $event === 'once' ? undefined : $event))"
  />
  <NumberField
    v-if="effect.per && effect.per !== 'budget'"
    :aria-label="t('rule.menu.each')"
    :value="effect.each ?? 1"
    :save="(each) => amend({ each })"
  />
  <template v-if="effect.of">
    {{ t('rule.menu.in') }}
    <TrackField
      :aria-label="t('rule.menu.countedTrack')"
      :value="effect.of"
      @choose="amend({ of: $event })"
    />
  </template>
  <label v-if="effect.per" class="check">
    {{ t('rule.menu.most') }}
    <NumberField
      :value="effect.most ?? null"
      :save="(most) => amend({ most })"
      :clear="() => amend({ most: undefined })"
    />
  </label>
</template>
