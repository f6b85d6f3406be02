<template>
  <!-- {{ hidden() }} -->
  <Row v-for="item in items" :price="format(item)" @click="cart.clear()">{{ format(total(cart)) }}</Row>
</template>

<script setup lang="ts">
import { total } from "./cart";

const format = (cents: number) => `$${cents / 100}`;
</script>

<style>
p { color: rgb(0 0 0); }
</style>
