<script setup lang="ts">
import type { JobKind } from '../../shared/api'
import { useWords } from '../../shared/figures/use-words'
import { useJobs } from '../stores/jobs'

defineProps<{ kind: JobKind }>()
const jobs = useJobs()
const { t } = useWords()
</script>

<template>
  <div class="row">
    <!-- Chromium does not tell how far it is with laying the pages out. -->
    <progress
      v-if="!jobs.shares[kind] || jobs.shares[kind] === 1"
      :aria-label="t('sheets.layingOut')"
    />
    <progress v-else :value="jobs.shares[kind]" :aria-label="t('sheets.layingOut')" />
    <span>{{ t('sheets.layingOut') }}</span>
    <button type="button" class="link" @click="jobs.cancel(kind)">{{ t('sheets.stop') }}</button>
  </div>
</template>
