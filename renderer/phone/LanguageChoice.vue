<script setup lang="ts">
import { useWords } from '../../shared/figures/use-words'
import { languageName, LANGUAGES } from '../../shared/locales/languages'
import ChipChoice from '../ui/ChipChoice.vue'
import { language } from './language'

const { t } = useWords()
</script>

<template>
  <ChipChoice
    v-model="language"
    :aria-label="t('phone.language')"
    :options="LANGUAGES"
    :label="languageName"
  />
</template>
