<!-- A name that nearly matches an exception is offered, never applied silently. -->
<script setup lang="ts">
import type { NearMatch } from '../../shared/figures/night/vision-review'
import { useWords } from '../../shared/figures/use-words'
import { useIndexEditing } from './use-index-editing'

const props = defineProps<{ match: NearMatch }>()
const { amend } = useIndexEditing()
const { t } = useWords()

function confirm(): void {
  const { faction, line, name } = props.match
  void amend(faction, { exceptions: [...faction.exceptions, { ...line, en: name, fr: name }] })
}

function dismiss(): void {
  const { faction, name } = props.match
  void amend(faction, { dismissed: [...faction.dismissed, name] })
}
</script>

<template>
  <p class="row wrap near">
    <b>{{
      t('vision.nearMatch', { name: match.name, line: { en: match.line.en, fr: match.line.fr } })
    }}</b>
    <button type="button" class="link" @click="confirm">{{ t('vision.sameUnit') }}</button>
    <button type="button" class="link" @click="dismiss">{{ t('vision.otherUnit') }}</button>
  </p>
</template>

<style scoped>
.near {
  row-gap: 0;
}
</style>
