import Libsql from "libsql";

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

export class Database {
  private readonly connection: Libsql.Database;
  private readonly statements = new Map<string, Libsql.Statement>();

  constructor(file: string) {
    this.connection = this.guarded(() => new Libsql(file));
    this.script(
      "PRAGMA busy_timeout = 250; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
    );
  }

  script(sql: string): void {
    this.guarded(() => this.connection.exec(sql));
  }

  run(sql: string, ...values: Bound[]): void {
    this.guarded(() => this.statement(sql).run(values));
  }

  rows<Row>(sql: string, ...values: Bound[]): Row[] {
    return this.guarded(() => this.statement(sql).all(values) as Row[]);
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

  close(): void {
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
      const { code = "", message } = error as { code?: string; message: string };
      throw new StorageError(
        `Chamade could not use its file of games: ${CAUSES[code] ?? message}. Nothing was changed.`,
      );
    }
  }
}
