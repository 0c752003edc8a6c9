import { copyFileSync, existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

/**
 * Under `npm install --global GIT-URL`, npm prepares a temporary clone by installing it, also globally, which links the
 * package's folder to the clone. It then unpacks through that link and deletes the clone, leaving nothing. So in the
 * last `prepare` before the unpacking, that one link is changed back into the folder that npm had made. The
 * dependencies that npm had put there went when the link came, and are installed again.
 */
export function mendGlobalGitInstall(run) {
  const { npm_config_global_prefix: prefix, npm_package_name: name, _PACOTE_NO_PREPARE_: nested } = process.env;
  if (!prefix || !name || nested || !basename(process.cwd()).startsWith("git-clone")) return;
  const folder = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(folder) || !lstatSync(folder).isSymbolicLink() || realpathSync(folder) !== realpathSync(".")) return;
  unlinkSync(folder);
  mkdirSync(folder);
  for (const file of ["package.json", "package-lock.json"]) copyFileSync(file, join(folder, file));
  run("npm ci --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error --prefix .", folder);
}
