<script setup lang="ts">
import { computed } from 'vue'
import { tableName } from '../../shared/campaign/armies/owed-rolls'
import {
  amountIn,
  isForTheMap,
  verbOf,
  type RuleEffect,
} from '../../shared/campaign/model/club-rules'
import { tracksOnTheMap } from '../../shared/campaign/model/parts-in-use'
import { trackOf, ADDED_VALUE } from '../../shared/campaign/model/tracks'
import { holdersPresent } from '../../shared/campaign/model/vocabulary'
import { withoutUndefined } from '../../shared/core/json'
import { unique } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import CountingFields from './CountingFields.vue'
import EitherFields from './EitherFields.vue'
import MarkKindFields from './MarkKindFields.vue'
import MostField from './MostField.vue'
import TrackField from './TrackField.vue'
import {
  type DraftScope,
  tablesToRollOn,
  tracksOffered,
  verbsOffered,
  withVerb,
} from './rule-drafts'

const props = defineProps<{ effect: RuleEffect; scope: DraftScope }>()
const emit = defineEmits<{ change: [effect: RuleEffect] }>()
const { t, text } = useWords()

const verb = computed(() => verbOf(props.effect))
const amount = computed(() => amountIn(props.effect) ?? props.effect.recoverOn)
const hasAForce = computed(() => holdersPresent(props.scope.context).includes('force'))
const stores = computed(() =>
  tracksOnTheMap(props.scope.campaign, 'region').filter(({ id }) => id !== ADDED_VALUE),
)
const tables = computed(() => tablesToRollOn(props.scope))

function amend(changes: RuleEffect): Promise<void> {
  emit('change', withoutUndefined({ ...props.effect, ...changes }))
  return Promise.resolve()
}
</script>

<template>
  <SelectField
    :aria-label="t('rule.menu.verb')"
    :value="verb"
    :options="unique([...verbsOffered(scope), verb])"
    :label="(each) => t(`rule.menu.verbs.${each}`)"
    @choose="emit('change', withVerb(effect, $event, scope))"
  />
  <NumberField
    v-if="amount !== undefined"
    :aria-label="t('rule.menu.amount')"
    :value="amount"
    :save="(typed) => amend({ [verb]: typed })"
  />
  <template v-if="effect.to">
    {{ t('rule.menu.to') }}
    <TrackField
      :aria-label="t('rule.menu.track')"
      :value="effect.to"
      :among="tracksOffered(scope, 'change')"
      @choose="amend({ to: $event })"
    />
    <SelectField
      v-if="hasAForce && verb === 'add' && stores.length"
      :aria-label="t('rule.menu.source')"
      :value="effect.from ?? ''"
      :options="['', ...stores.map(({ id }) => id)]"
      :label="
        (id) =>
          id
            ? t('rule.menu.fromDepot', { track: trackOf(scope.campaign, id).name })
            : t('rule.menu.fromNowhere')
      "
      @choose="amend({ from: $event || undefined })"
    />
  </template>
  <EitherFields
    v-if="effect.roll"
    v-slot="{ each, choose }"
    :value="effect.roll"
    :options="tables"
    @change="amend({ roll: $event })"
  >
    <SelectField
      :aria-label="t('rule.menu.table')"
      :value="each"
      :options="unique([...tables, each])"
      :label="(id) => text(tableName(scope.campaign, id) ?? '')"
      @choose="choose"
    />
  </EitherFields>
  <template v-else-if="effect.giveMark">
    <TextField
      :aria-label="t('rule.menu.markName')"
      :value="text(effect.giveMark)"
      :save="async (name) => name.trim() && amend({ giveMark: name.trim() })"
    />
    <label v-if="hasAForce" class="check">
      <input
        type="checkbox"
        :checked="effect.onRegion"
        @change="amend({ onRegion: !effect.onRegion || undefined })"
      />
      {{ t('rule.menu.onRegion') }}
    </label>
  </template>
  <template v-else-if="effect.removeMarks">
    <MarkKindFields :value="effect.removeMarks" :scope @change="amend({ removeMarks: $event })" />
    <MostField
      v-if="!isForTheMap(scope.context)"
      :value="effect.most"
      :save="(most) => amend({ most })"
    />
  </template>
  <CountingFields
    v-else-if="amountIn(effect) !== undefined"
    :counted="effect"
    :scope
    :once="t('rule.menu.per.once')"
    @change="emit('change', $event)"
  />
</template>
