import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import type Libsql from "libsql";

/** libsql aborts the whole process on a bound boolean or a lone Buffer, so only these get near it. */
type Bound = string | number | null;

/** The disk or the database failed. The game is as it was before the command. */
export class StorageError extends Error {}

const CAUSES: Readonly<Record<string, string>> = {
  SQLITE_FULL: "the disk is full",
  SQLITE_BUSY: "another program has locked it",
  SQLITE_READONLY: "it cannot be written to",
  SQLITE_CANTOPEN: "it cannot be opened",
  SQLITE_NOTADB: "it is not a database",
  SQLITE_CORRUPT: "it is damaged",
};

function failure(error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  const { code = "", message } = error as { code?: string; message: string };
  return new StorageError(`Chamade could not use its file of games: ${CAUSES[code] ?? message}. Nothing was changed.`);
}

function connect(file: string): Libsql.Database {
  let Connection: typeof Libsql;
  try {
    Connection = createRequire(import.meta.url)("libsql");
  } catch {
    throw new StorageError(
      `Chamade's database, libsql, has no build that loads on this machine (${process.platform}, ${process.arch}), so games cannot be served or backed up here. The other commands work. On Windows for ARM, install the x64 build of Node and then Chamade again.`,
    );
  }
  return new Connection(file);
}

/** Takes the system's own lock on a file, which ends with the process however that ends. Null if another holds it. */
export function lockFile(file: string): (() => void) | null {
  const connection = connect(file);
  try {
    connection.exec("PRAGMA busy_timeout = 250; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return () => connection.close();
  } catch (error) {
    connection.close();
    if ((error as { code?: string }).code === "SQLITE_BUSY") return null;
    throw failure(error);
  }
}

/**
 * How every text column must be selected, since libsql aborts the whole process on text that is not UTF-8.
 * `rows` gives it as a string, or as null if it is damaged.
 */
export function asText(expression: string, name = expression): string {
  return `CAST(${expression} AS BLOB) AS ${name}`;
}

/** A column of JSON, or undefined if it is damaged. */
export function parsed(text: string | null | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

function decoded(row: Record<string, unknown>): unknown {
  for (const [name, value] of Object.entries(row))
    if (value instanceof ArrayBuffer) row[name] = isUtf8(value) ? Buffer.from(value).toString() : null;
  return row;
}

export class Database {
  private readonly connection: Libsql.Database;
  private readonly statements = new Map<string, Libsql.Statement>();

  /** `patienceMs` is how long to wait for another program's lock, during which this thread does nothing else. */
  constructor(file: string, patienceMs = 5000) {
    this.connection = this.guarded(() => connect(file));
    // Without fullfsync, macOS answers before the drive has written.
    this.script(`PRAGMA busy_timeout = ${patienceMs}; PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON`);
  }

  script(sql: string): void {
    this.guarded(() => this.connection.exec(sql));
  }

  run(sql: string, ...values: Bound[]): void {
    this.guarded(() => this.statement(sql).run(values));
  }

  rows<Row>(sql: string, ...values: Bound[]): Row[] {
    return this.guarded(() => (this.statement(sql).all(values) as Record<string, unknown>[]).map(decoded) as Row[]);
  }

  transaction(work: () => void): void {
    this.script("BEGIN IMMEDIATE");
    try {
      work();
      this.script("COMMIT");
    } catch (error) {
      // After some failures SQLite has already rolled back.
      if (this.connection.inTransaction) this.script("ROLLBACK");
      throw error;
    }
  }

  /** A number that changes when another program writes to the file, or undefined while the file cannot be read. */
  outsideWrites(): number | undefined {
    try {
      return this.rows<{ data_version: number }>("PRAGMA data_version")[0]?.data_version;
    } catch {
      return undefined;
    }
  }

  /** Leaves everything in the one file, with no log beside it. libsql's own `close` does not. */
  close(): void {
    try {
      this.connection.exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA journal_mode = DELETE");
    } catch {
      // Another program has the file open, and the last to leave does this. The log is safe meanwhile.
    }
    this.connection.close();
  }

  private statement(sql: string): Libsql.Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      // A statement that has failed may be left half run.
      this.statements.clear();
      throw failure(error);
    }
  }
}
