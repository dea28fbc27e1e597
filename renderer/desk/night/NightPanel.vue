<script setup lang="ts">
import { computed } from 'vue'
import { sightFormula } from '../../../shared/figures/night-words'
import SightOdds from '../../../shared/figures/SightOdds.vue'
import { useWords } from '../../../shared/figures/use-words'
import { forceOf, otherRole } from '../../../shared/rules/field'
import { NIGHT_REFERENCE } from '../../../shared/rules/night/definition'
import { NIGHT, omenFor } from '../../../shared/rules/night/night'
import { rollDue, skyOf } from '../../../shared/rules/night/state'
import RulesNow from '../RulesNow.vue'
import StepCard from '../StepCard.vue'
import { useDesk } from '../use-desk'
import SightQuestion from './SightQuestion.vue'
import SightRolls from './SightRolls.vue'
import SightTable from './SightTable.vue'

const { refereed } = useDesk()
const words = useWords()
const { t } = words

const night = computed(() => refereed.value.under(NIGHT))
const state = computed(() => night.value.state)
const field = computed(() => night.value.field)
const due = computed(() => refereed.value.heldUpBy && rollDue(night.value))
const sky = computed(() => skyOf(state.value))
const RULES = { moon: ['mannslieb'], morrslieb: ['morrslieb'], sight: ['sight', 'torches'] }
</script>

<template>
  <StepCard
    v-if="due === 'moon' || due === 'morrslieb'"
    :key="refereed.account.length"
    :title="
      t(`night.step.${due}`, {
        names: forceOf(field, due === 'moon' ? field.firstPlayer : otherRole(field.firstPlayer))
          .names,
      })
    "
    :move="
      due === 'moon' ? { step: 'night.moon', input: {} } : { step: 'night.morrslieb', input: {} }
    "
  />

  <template v-else-if="state.moon">
    <SightRolls v-if="due" :key="field.turn" :night />
    <p>
      <b>{{ t(`night.moon.${state.moon}`) }}</b> ·
      {{
        t('night.tonight', {
          classic: sightFormula('classic', sky, words),
          night: sightFormula('night', sky, words),
        })
      }}
      <template v-if="state.omen">{{
        t('night.account.morrslieb', { sum: state.omen, omen: omenFor(state, state.omen) })
      }}</template>
    </p>
    <SightQuestion :key="refereed.account.length" :night />
    <SightTable v-if="!due" :key="refereed.account.length" :night />
    <div class="wide-table small" tabindex="0"><SightOdds :key="sky.moon" :skies="[sky]" /></div>
  </template>

  <p v-else class="soft">{{ t('night.moonLater') }}</p>
  <RulesNow
    :of="NIGHT_REFERENCE"
    :ids="due ? RULES[due] : ['sight', 'dark', 'torches', 'lights']"
  />
</template>
