<script setup lang="ts">
import type { StandingForce } from '../../shared/campaign/forces/standing-forces'
import PlayerArms from '../../shared/figures/PlayerArms.vue'

defineProps<{ forces: StandingForce[] }>()
defineEmits<{ choose: [forceId: string] }>()
</script>

<template>
  <div class="row wrap">
    <button
      v-for="{ id, name, owner } in forces"
      :key="id"
      type="button"
      @click="$emit('choose', id)"
    >
      <PlayerArms :arms="owner" /> <span class="clip">{{ name }}</span>
    </button>
  </div>
</template>

<style scoped>
button {
  max-width: 100%;
}
</style>
