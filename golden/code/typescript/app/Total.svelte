<script>
  import { total } from "./cart";
  export let cart;
</script>

{#if total(cart) > 0}
  <p title="in all {total(cart)}" on:click={() => cart.clear()}>it's {total(cart)}</p>
{:else if cart}
  {#each cart.items as item (item.id)}<Row {...item} />{/each}
{/if}
