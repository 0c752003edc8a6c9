import { defineConfig } from "vite";
import { data } from "../scripts/data.ts";

export default defineConfig({ plugins: [data()] });
