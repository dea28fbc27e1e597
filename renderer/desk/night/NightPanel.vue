<script setup lang="ts">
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

// The desk makes a new panel after each step, so this need not be reactive.
const night = refereed.value.under(NIGHT)
const { state, field } = night
const due = refereed.value.heldUpBy && rollDue(night)
const sky = skyOf(state)
const RULES = { moon: ['mannslieb'], morrslieb: ['morrslieb'], sight: ['sight', 'torches'] }
</script>

<template>
  <StepCard
    v-if="due === 'moon' || due === 'morrslieb'"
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
    <SightRolls v-if="due" :night />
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
    <SightQuestion :night />
    <SightTable v-if="!due" :night />
    <div class="wide-table small" tabindex="0"><SightOdds :skies="[sky]" /></div>
  </template>

  <p v-else class="soft">{{ t('night.moonLater') }}</p>
  <RulesNow
    :of="NIGHT_REFERENCE"
    :ids="due ? RULES[due] : ['sight', 'dark', 'torches', 'lights']"
  />
</template>
