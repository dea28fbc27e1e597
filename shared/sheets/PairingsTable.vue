<!-- The frame of a round's pairings, whether printed in or left blank. -->
<script setup lang="ts">
import { useWords } from '../figures/use-words'

const { t } = useWords()
</script>

<template>
  <table class="roomy pairings">
    <thead>
      <tr>
        <th class="narrow">{{ t('round.table') }}</th>
        <th colspan="2">{{ t('round.players') }}</th>
        <th>{{ t('round.scenario') }}</th>
        <th class="score-column">{{ t('round.result') }}</th>
      </tr>
    </thead>
    <tbody>
      <slot />
    </tbody>
  </table>
</template>
