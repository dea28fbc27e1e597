<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { ClubAction, Cost } from '../../shared/campaign/model/actions'
import { clausesOf, withClauses } from '../../shared/campaign/model/club-rules'
import { TABLE_HOLDERS, type TableHolder } from '../../shared/campaign/model/dice-tables'
import { fundTracks } from '../../shared/campaign/model/parts-in-use'
import { POINTS } from '../../shared/campaign/model/tracks'
import { describeAction } from '../../shared/campaign/reports/rule-words'
import { withoutUndefined } from '../../shared/core/json'
import { LIMITS } from '../../shared/core/limits'
import { range } from '../../shared/core/lists'
import { present } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import ClauseList from './ClauseList.vue'
import CountingFields from './CountingFields.vue'
import DraftDialog from './DraftDialog.vue'
import EffectList from './EffectList.vue'
import TrackField from './TrackField.vue'
import { countingIn, fittedTo, holdersOffered, tracksOffered } from './rule-drafts'
import { useDraftScope } from './use-draft-scope'

const props = defineProps<{ action: ClubAction }>()
defineEmits<{ save: [action: ClubAction]; close: [] }>()
const { t, text } = useWords()
const scopeFor = useDraftScope(() => LIMITS.rounds)

const draft = shallowRef(props.action)
const clauses = shallowRef(clausesOf(props.action))
const scope = computed(() => scopeFor(`${draft.value.of}Deed`))
const edited = computed(() => withClauses(draft.value, clauses.value))

function amend(changes: Partial<ClubAction>): Promise<void> {
  draft.value = withoutUndefined({ ...draft.value, ...changes })
  return Promise.resolve()
}

const amendCost = (changes: Partial<Cost>): Promise<void> =>
  amend({ cost: { ...present(draft.value.cost), ...changes } })

function setHolder(of: TableHolder): void {
  const [{ cost }, next] = [draft.value, scopeFor(`${of}Deed`)]
  draft.value = withoutUndefined({
    ...fittedTo(edited.value, next),
    of,
    cost: cost && countingIn(cost, next),
    marchOn: undefined,
  })
  clauses.value = clausesOf(draft.value)
}

function toggleCost(): void {
  const track = fundTracks(scope.value.campaign)[0]?.id ?? POINTS
  void amend({ cost: draft.value.cost ? undefined : { track, amount: 1 } })
}
</script>

<template>
  <DraftDialog
    :title="t('deed.dialog')"
    :sentence="draft.name ? describeAction(scope.campaign, edited) : undefined"
    @close="$emit('close')"
    @save="$emit('save', edited)"
  >
    <div class="row fields">
      <label class="field grow"
        ><span>{{ t('deed.name') }}</span
        ><TextField
          required
          :value="text(draft.name)"
          :save="(name) => amend({ name: name.trim() })"
      /></label>
      <label class="field"
        ><span>{{ t('deed.holder') }}</span
        ><SelectField
          :value="draft.of"
          :options="holdersOffered(scope.campaign, TABLE_HOLDERS, draft.of)"
          :label="(of) => t(`diceTable.of.${of}`)"
          @choose="setHolder"
      /></label>
    </div>
    <label class="field"
      ><span>{{ t('deed.text') }}</span
      ><TextField
        :maxlength="LIMITS.proseLength"
        :value="text(draft.text ?? '')"
        :save="(typed) => amend({ text: typed.trim() || undefined })"
    /></label>
    <div class="row wrap rule-part cost">
      <label class="check"
        ><input type="checkbox" :checked="draft.cost !== undefined" @change="toggleCost" />
        {{ t('deed.hasCost') }}</label
      >
      <template v-if="draft.cost">
        <NumberField
          :aria-label="t('deed.cost')"
          :value="draft.cost.amount"
          :save="(amount) => amendCost({ amount })"
        />
        {{ t('rule.menu.in') }}
        <TrackField
          :aria-label="t('deed.paidIn')"
          :value="draft.cost.track"
          :among="tracksOffered(scope, 'change')"
          @choose="amendCost({ track: $event })"
        />
        <template v-if="draft.cost.per">
          {{ t('deed.andMore') }}
          <NumberField
            :aria-label="t('deed.growth')"
            :value="draft.cost.plus ?? 1"
            :save="(plus) => amendCost({ plus })"
          />
        </template>
        <CountingFields
          :counted="draft.cost"
          :scope
          :once="t('deed.fixed')"
          @change="amend({ cost: $event })"
        />
      </template>
    </div>
    <label v-if="draft.of === 'force'" class="check">
      {{ t('deed.marching') }}
      <SelectField
        :value="draft.marchOn ?? 0"
        :options="range(7)"
        :label="(count) => t(count === 0 ? 'deed.wholeTurn' : 'deed.mayMarch', { count })"
        @choose="amend({ marchOn: $event || undefined })"
      />
    </label>
    <ClauseList v-model="clauses" :scope />
    <EffectList
      :model-value="draft.then"
      :scope
      :least="0"
      @update:model-value="amend({ then: $event })"
    />
  </DraftDialog>
</template>
