<script setup lang="ts">
import { useWords } from '../use-words'
import ModelBase from './ModelBase.vue'

const { t } = useWords()

const MODEL = { x: 14, y: 14, base: 19 }
const MARKS = [
  ['leader', { party: 'attackers', leader: true }],
  ['blind', { party: 'attackers', out: true }],
  ['seen', { party: 'defenders' }],
  ['unseen', { party: 'defenders', out: true }],
  ['protected', { party: 'defenders', sheltered: true }],
] as const
</script>

<template>
  <ul class="attack-key">
    <li v-for="[name, marks] in MARKS" :key="name">
      <svg class="diagram" viewBox="0 0 28 28" aria-hidden="true">
        <ModelBase :model="MODEL" v-bind="marks" />
      </svg>
      {{ t(`cover.key.${name}`) }}
    </li>
    <li v-for="name in ['shadows', 'half-range'] as const" :key="name">
      <svg class="diagram" viewBox="0 0 28 28" aria-hidden="true">
        <g :class="name"><path d="M3 3H25V25H3Z" /></g>
      </svg>
      {{ t(`cover.key.${name}`) }}
    </li>
  </ul>
</template>
