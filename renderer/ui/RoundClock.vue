<!-- The time left in the round. It stops at zero, and says so. -->
<script setup lang="ts">
import { computed, onBeforeUnmount, ref } from 'vue'
import { useWords } from '../../shared/figures/use-words'

/** `offsetMs` is how far the laptop's clock is ahead of this device's. */
const props = defineProps<{ endsAt: string; offsetMs?: number }>()
const { t } = useWords()

const now = ref(Date.now())
const ticking = setInterval(() => (now.value = Date.now()), 250)
onBeforeUnmount(() => clearInterval(ticking))

const left = computed(() => {
  const seconds = Math.ceil((Date.parse(props.endsAt) - now.value - (props.offsetMs ?? 0)) / 1000)
  if (seconds <= 0) return undefined
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0')
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`
})
</script>

<template>
  <b role="timer" class="clock" :class="{ over: !left }" :aria-label="t('phones.clock')">{{
    left ?? t('phones.timeIsUp')
  }}</b>
</template>

<style scoped>
.clock {
  white-space: nowrap;
}
.over {
  color: var(--accent);
}
</style>
