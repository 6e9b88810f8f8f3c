<script setup lang="ts">
import "kindling-doom-fire";
import { ref } from "vue";

const lit = ref(true);
</script>

<template>
  <button type="button" @click="lit = false">Put out</button>
  <component is="doom-fire" class="footer" palette="000-00f" :width="20" height="10" :lit="lit" />
</template>
