import { type Command, InvalidArgumentError, Option } from "commander";
import { refuse } from "../../base/rule-error.ts";
import type { Running, ServeOptions } from "../../server/serve.ts";
import { causeOf } from "../files.ts";
import { dataOption, wholeNumber } from "../options.ts";
import { print } from "../print.ts";

const USUAL_PORT = 1745;

function webAddress(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError("Expected an address such as https://example.org/chamade/.");
  return text.replace(/\/*$/, "/");
}

/** Without `--port`, a busy usual port is no reason to fail. */
async function listen(options: Omit<ServeOptions, "port"> & { port?: number }): Promise<Running> {
  // Loaded here, so that the other commands never pay for SQLite.
  const { serve } = await import("../../server/serve.ts");
  try {
    return await serve({ ...options, port: options.port ?? USUAL_PORT });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE")
      return refuse(`Cannot serve from ${options.data} on ${options.host}: ${causeOf(error)}`);
    return options.port === undefined
      ? listen({ ...options, port: 0 })
      : refuse(`Port ${options.port} is in use. Choose another with --port.`);
  }
}

export function addCommand(program: Command): void {
  program
    .command("serve")
    .description("serve the web app and print its address")
    .addOption(
      new Option("--port <n>", `the port (default: ${USUAL_PORT}, or any free one)`)
        .env("PORT")
        .argParser(wholeNumber(0, 65_535)),
    )
    .option("--host <address>", "where to listen; 0.0.0.0 lets the whole network in", "127.0.0.1")
    .addOption(dataOption())
    .option("--public-url <url>", "the address of a reverse proxy in front of Chamade, for seat links", webAddress)
    .action(async (options) => {
      const { url, keeperKey, addresses, close } = await listen(options);
      // Under npm a signal comes twice, and the second must not cut the first short. Closing a terminal sends SIGHUP,
      // and Ctrl+Break on Windows SIGBREAK.
      let closing = false;
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"])
        process.on(signal, () => {
          if (!closing) void close().finally(() => process.exit());
          closing = true;
        });
      print(`Chamade is ready at ${url}#/seat/${keeperKey}`);
      console.error("Keep that address to yourself: it opens every game.");
      for (const address of addresses)
        console.error(`Players can reach it at ${address.url}${address.network ? ` (${address.network})` : ""}`);
      console.error(`Games are kept in ${options.data}. Press Ctrl+C to stop.`);
    });
}
