<!-- The map is drawn on the laptop, so that nothing hidden by the fog ever reaches the page. -->
<script setup lang="ts">
import { ref, watch } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import { connection, LINK } from './connection'

defineProps<{ edition: string }>()
const words = useWords()

/** An image that failed while the network was away is asked for again when it is back. */
const attempt = ref(0)
let hasFailed = false
watch(connection, (now) => {
  if (now !== 'live' || !hasFailed) return
  hasFailed = false
  attempt.value += 1
})
const fail = (): void => void (hasFailed = true)
</script>

<template>
  <img
    :src="`${LINK}/map.svg?lang=${words.language}&edition=${edition}-${attempt}`"
    :alt="words.t('map.title')"
    @error="fail"
  />
</template>
