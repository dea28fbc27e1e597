<!-- A rule is a sentence of menus. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import {
  clausesOf,
  isForTheMap,
  TRIGGERS,
  withClauses,
  type ClubRule,
  type Trigger,
} from '../../shared/campaign/model/club-rules'
import { holdersPresent } from '../../shared/campaign/model/vocabulary'
import { describeRule } from '../../shared/campaign/reports/rule-words'
import { isSameJson } from '../../shared/core/json'
import { useWords } from '../../shared/figures/use-words'
import SelectField from '../ui/SelectField.vue'
import ClauseList from './ClauseList.vue'
import DraftDialog from './DraftDialog.vue'
import EffectList from './EffectList.vue'
import { blankEffect, fittedTo, NEW_RULE } from './rule-drafts'
import { useDraftScope } from './use-draft-scope'

const props = defineProps<{ rule: ClubRule; round: number }>()
defineEmits<{ save: [rule: ClubRule]; close: [] }>()
const { t } = useWords()
const scopeFor = useDraftScope(() => props.round)

const on = ref(props.rule.on)
const then = shallowRef(props.rule.then)
/** The conditions are kept as one list, so that one does not move when it is negated. */
const clauses = shallowRef(clausesOf(props.rule))
const scope = computed(() => scopeFor(on.value))
const edited = computed(() =>
  withClauses({ ...props.rule, on: on.value, then: then.value }, clauses.value),
)

/** An untouched new rule starts afresh, since a game's rule and a unit's have little in common. */
function setTrigger(trigger: Trigger): void {
  const isUntouched =
    isSameJson(edited.value, withClauses(NEW_RULE, clausesOf(NEW_RULE))) &&
    holdersPresent(trigger).length > 0
  on.value = trigger
  const fitted = isUntouched
    ? { then: [blankEffect(scope.value)] }
    : fittedTo(edited.value, scope.value)
  then.value = fitted.then
  clauses.value = clausesOf(fitted)
}
</script>

<template>
  <DraftDialog
    :title="t('rule.dialog')"
    :sentence="describeRule(scope.campaign, edited)"
    @close="$emit('close')"
    @save="$emit('save', edited)"
  >
    <p>
      <SelectField
        :aria-label="t('rule.menu.when')"
        :value="on"
        :options="TRIGGERS.filter((it) => scope.campaign.map || !isForTheMap(it) || it === on)"
        :label="(each) => t(`rule.on.${each}`)"
        @choose="setTrigger"
      />
    </p>
    <ClauseList v-model="clauses" :scope />
    <EffectList v-model="then" :scope :least="1" />
  </DraftDialog>
</template>
