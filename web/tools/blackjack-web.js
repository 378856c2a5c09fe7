#!/usr/bin/env node
import { serve } from "./serve.js";

await serve(process.argv.slice(2)).catch((error) => {
  console.error(`blackjack-web: ${error.message}`);
  process.exit(2);
});
