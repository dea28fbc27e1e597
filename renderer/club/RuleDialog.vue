<!-- A rule is a sentence of menus. -->
<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import {
  clausesOf,
  TRIGGERS,
  VOCABULARY,
  withClauses,
  type ClubRule,
  type RuleEffect,
  type Trigger,
} from '../../shared/campaign/model/club-rules'
import type { Scale } from '../../shared/campaign/model/scale'
import { describeRule } from '../../shared/campaign/reports/rule-words'
import { LIMITS } from '../../shared/core/limits'
import { present } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import SelectField from '../ui/SelectField.vue'
import ClauseFields from './ClauseFields.vue'
import EffectFields from './EffectFields.vue'
import { blankClause, withTrigger, withVerb } from './rule-drafts'

const props = defineProps<{ rule: ClubRule; scale: Scale }>()
defineEmits<{ save: [rule: ClubRule]; close: [] }>()
const store = useCampaign()
const words = useWords()
const { t, tell } = words

const draft = shallowRef(props.rule)
/** The conditions are kept apart from the draft, so that one does not move when it is negated. */
const clauses = shallowRef(clausesOf(props.rule))
const edited = computed(() => withClauses(draft.value, clauses.value))
const unused = computed(() =>
  VOCABULARY[draft.value.on].conditions.filter(
    (name) => !clauses.value.some((it) => it.name === name),
  ),
)

function setTrigger(on: Trigger): void {
  draft.value = withTrigger(edited.value, on)
  clauses.value = clausesOf(draft.value)
}

function addClause(): void {
  clauses.value = [
    ...clauses.value,
    blankClause(present(unused.value[0]), props.scale, words.language),
  ]
}

function setEffects(then: RuleEffect[]): void {
  draft.value = { ...draft.value, then }
}

function addEffect(): void {
  const verb = present(VOCABULARY[draft.value.on].verbs[0])
  setEffects([...draft.value.then, withVerb({}, verb)])
}
</script>

<template>
  <ModalDialog
    wide
    :title="t('rule.dialog')"
    @close="$emit('close')"
    @submit="$emit('save', edited)"
  >
    <p>
      <SelectField
        :aria-label="t('rule.menu.when')"
        :value="draft.on"
        :options="TRIGGERS"
        :label="(on) => t(`rule.on.${on}`)"
        @choose="setTrigger"
      />
    </p>
    <div v-for="(clause, at) in clauses" :key="at" class="row wrap part">
      <ClauseFields
        :clause
        :scale
        :names="[clause.name, ...unused]"
        @change="clauses = clauses.with(at, $event)"
      />
      <IconButton
        :icon="X"
        :label="t('rule.menu.removeCondition')"
        @click="clauses = clauses.toSpliced(at, 1)"
      />
    </div>
    <p v-if="unused.length" class="part">
      <button type="button" class="link" @click="addClause">
        {{ t('rule.menu.addCondition') }}
      </button>
    </p>
    <div v-for="(effect, at) in draft.then" :key="at" class="row wrap part">
      <EffectFields :effect :on="draft.on" @change="setEffects(draft.then.with(at, $event))" />
      <IconButton
        v-if="draft.then.length > 1"
        :icon="X"
        :label="t('rule.menu.removeEffect')"
        @click="setEffects(draft.then.toSpliced(at, 1))"
      />
    </div>
    <p v-if="draft.then.length < LIMITS.effects" class="part">
      <button type="button" class="link" @click="addEffect">{{ t('rule.menu.addEffect') }}</button>
    </p>
    <p class="card prose" aria-live="polite">{{ tell(describeRule(store.campaign, edited)) }}</p>
    <template #actions>
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button class="primary" :disabled="store.inFlight > 0">{{ t('action.save') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.part {
  gap: 0.4rem;
  margin-left: 1.5rem;
}
</style>
