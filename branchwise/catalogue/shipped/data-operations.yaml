- topic: Caching strategy
  type: design_pattern
  asks:
    - Which caching pattern should sit between the application and its database?
    - We fetch the same slow data again and again, so how do we avoid repeating the work?
    - Cache-aside, read-through or write-through?
    - Introduce a caching layer for frequently read data
    - Every page view runs the same expensive queries for data that rarely changes. How should we reuse the results?
    - When a popular entry expires, hundreds of requests miss together and hammer the database. How should the cache be filled?
    - We have Redis, but each developer wraps get and set around queries in their own way. What pattern should we follow?
    - The first visitor after each deploy waits ten seconds because nothing is warm. Should we load things ahead of time?
    - View counters hit the database on every click. Should writes go to the cache first and be saved later?
  criteria:
    Speed: How much does it cut latency and load on the source?
    Consistency: How closely do cached values follow the source?
    Resilience: How well does the system behave when the cache is empty or down?
    Simplicity: How little code and infrastructure does it need?
  options:
    - name: Cache-aside (lazy loading)
      aliases: [Cache-aside, lazy loading, look-aside cache]
      what: The application checks the cache, and on a miss reads the source and stores the result.
      fits: Reads dominate, brief staleness is acceptable, and the cache should be optional.
      misfits: First reads must be fast, or races between readers and writers are intolerable.
    - name: Write-through
      aliases: [write-through cache]
      what: Each write updates both the database and the cache before it returns.
      fits: Data is read soon after it is written and should be current.
      misfits: Most written data is never read, or writes cannot afford the extra step.
    - name: Read-through
      aliases: [loading cache, inline cache]
      what: The cache itself loads missing values from the source on behalf of callers.
      fits: Many callers should share one loading path that merges concurrent misses.
      misfits: The cache cannot call the source, or must not become a required dependency.
    - name: Write-behind (write-back)
      aliases: [Write-behind, write-back]
      what: Writes go to the cache and are flushed to the database later in batches.
      fits: Frequent updates such as counters can be merged and occasionally lost.
      misfits: Acknowledged writes must be durable, or other systems read the database directly.
    - name: Refresh-ahead
      aliases: [cache warming, precomputed cache, background refresh]
      what: A background task reloads entries before they expire or are requested.
      fits: A small, predictable set of values is expensive to compute and always wanted.
      misfits: Keys are many and unpredictable, so most refreshes are wasted.
    - name: HTTP response caching
      aliases: [CDN caching, Varnish, reverse proxy cache, edge caching]
      what: A proxy or CDN stores whole responses according to their headers.
      fits: Many users request the same public pages or API responses.
      misfits: Responses are personalised or must change immediately.
    - name: No cache, tune the queries
      aliases: [no cache, query optimisation]
      what: Every read goes to the database, made fast by indexes and better queries.
      fits: The database has headroom and correctness matters more than the last milliseconds.
      misfits: The source is inherently slow, limited in rate or already saturated.
  must_haves:
    - says:
        - No acknowledged write may be lost
        - Writes must be durable before we confirm them
        - We cannot confirm an order that exists only in memory
        - Every update has to be in the database before we report success
      cues: [lost, lose, loss, durable, only in memory, persisted before]
      fails: [Write-behind (write-back)]
    - says:
        - Users must see their own changes immediately
        - Reads must never return stale data
        - We cannot show an old price or balance after it has been edited
        - A read straight after a save has to return the new value
      cues: [stale, immediately, own changes, read-your-writes, consistent, old price, out of date, outdated]
      fails: [Refresh-ahead, HTTP response caching]
      depends: [Cache-aside (lazy loading), Read-through, Write-through, Write-behind (write-back)]
    - says:
        - The system must keep working when the cache is down
        - A cache outage must not stop requests
        - Losing the cache node may not take the site down
        - Requests fall back to the database whenever the cache cannot be reached
      cues: [cache is down, outage, unavailable, cache fail, fall back, hard dependency]
      fails: [Write-behind (write-back)]
      depends: [Write-through, Read-through, Refresh-ahead]
    - says:
        - Even the first read of an entry must be fast
        - We cannot let a user wait for the slow source on a cache miss
        - Entries have to be warm before anybody asks for them
      cues: [first read, first request, cache miss, cold, warm]
      fails: [Cache-aside (lazy loading), Read-through, 'No cache, tune the queries']
      depends: [Write-through, Write-behind (write-back), HTTP response caching]
    - says:
        - The write path must not be changed
        - We cannot route updates through the cache, since other systems write to the database
        - Batch jobs that we do not own update the tables directly
      cues: [write path, other systems write, batch jobs, tables directly]
      fails: [Write-through, Write-behind (write-back)]
      depends: [Cache-aside (lazy loading), Read-through]

- topic: Cache invalidation
  type: design_pattern
  asks:
    - How should cached entries be invalidated when their source changes?
    - People still see the old price after we change it, so how do we clear outdated copies?
    - Should cache entries expire after a time or be evicted by events?
    - Policy for cache expiry and freshness
    - Users edit their profile and still see the old name for an hour. How do we make changes show sooner?
    - Support's fix for out-of-date pages is asking an engineer to run FLUSHALL. What should happen instead?
    - One product appears in dozens of cached lists, and we always forget to delete some of the keys. How do we catch them all?
    - After an update, one server shows the new value while the others keep their stale copy. How do they find out?
    - A nightly import writes straight to the database, and the cache keeps serving yesterday's stock. How do we keep it fresh?
  criteria:
    Freshness: How soon does an outdated value stop being served?
    Reliability: How well does it recover from a missed or raced invalidation?
    Hit rate: How well does it keep valid entries in the cache?
    Simplicity: How little must developers build and remember?
  options:
    - name: Time-to-live (TTL) expiry
      aliases: [Time-to-live expiry, TTL, time-based expiry]
      what: Each entry is discarded after a fixed time, whether or not its source changed.
      fits: A known amount of staleness is acceptable, or changes cannot be observed.
      misfits: Changes must show at once, and short lifetimes would defeat the cache.
    - name: Explicit invalidation on write
      aliases: [delete on write, evict on update]
      what: The code that changes a record also deletes the cache keys that hold it.
      fits: One application makes all writes and knows which keys they affect.
      misfits: There are many write paths, and a forgotten or raced deletion leaves stale data.
    - name: Event-driven invalidation
      aliases: [pub/sub invalidation, CDC invalidation]
      what: Changes are published from the application or database log, and each cache evicts accordingly.
      fits: Several services or instances cache data that another one changes.
      misfits: There is no messaging in place, or delayed and lost events cannot be tolerated.
    - name: Versioned keys
      aliases: [key-based expiration, generational caching, cache busting]
      what: The key includes a version or hash, so that changed data gets a new entry.
      fits: The current version is cheap to learn and old entries can simply age out.
      misfits: Finding the version costs as much as the value, or memory is tight.
    - name: Tag-based purging (surrogate keys)
      aliases: [Tag-based purging, surrogate keys, cache tags]
      what: Entries are labelled with the records that they use, and purged by label.
      fits: One record appears in many cached pages or query results.
      misfits: The cache has no tag support, or dependencies are hard to list.
    - name: Stale-while-revalidate
      aliases: [SWR, soft TTL]
      what: An expired entry is served once more while a fresh one is fetched in the background.
      fits: Steady response times matter more than the newest value.
      misfits: Old values such as permissions or stock levels would cause harm.
  must_haves:
    - says:
        - A change must be visible immediately
        - Stale values must never be served
        - We cannot serve an old price or a revoked permission, even for a few seconds
        - The next request after an edit has to show the new value
      cues: [immediately, stale, at once, instantly, old price, revoked, next request]
      fails: [Time-to-live (TTL) expiry, Stale-while-revalidate]
      depends: [Event-driven invalidation, Explicit invalidation on write, Tag-based purging (surrogate keys)]
    - says:
        - We cannot modify the systems that write the data
        - The source is a third party that sends no notifications
        - Another team owns the code that updates the tables and has refused to add hooks
        - A vendor's package and batch imports write straight to the database
      cues: [cannot modify, cannot change, third party, third-party, legacy, another team, vendor, batch import]
      fails: [Explicit invalidation on write, Tag-based purging (surrogate keys)]
      depends: [Event-driven invalidation, Versioned keys]
    - says:
        - It must work without a message broker
        - We cannot add messaging infrastructure
        - We cannot add a queue or event bus just for the cache
        - We have no event stream and none is planned
      cues: [broker, messaging, pub/sub, new infrastructure, event bus, event stream, queue]
      depends: [Event-driven invalidation]
    - says:
        - Correctness must not depend on a purge being delivered
        - We cannot send deletions to the browsers and proxies that hold copies
        - The cache offers no way to evict an entry
      cues: [cannot purge, no purge, no way to evict, browsers, missed invalidation]
      fails: [Explicit invalidation on write, Event-driven invalidation, Tag-based purging (surrogate keys)]
    - says:
        - A cache hit must need no lookup at the source
        - We cannot ask the database for the current version on every read
        - Callers know only a fixed key or URL, which never changes
      cues: [fixed key, stable URL, current version, no lookup]
      fails: [Versioned keys]

- topic: Database access layer
  type: design_pattern
  asks:
    - Should we use an ORM, a query builder or raw SQL?
    - How should our code read and save rows in the database?
    - Do we write queries by hand or let a library generate them from our classes?
    - Approach to persistence and object-relational mapping
    - Our handlers glue SQL strings together and copy each column into objects by hand. What should we use instead?
    - Hibernate's lazy loading fires hundreds of N+1 queries, and we keep bypassing it. Should we keep it?
    - Renaming a column compiles fine, then queries fail at run time. How do we get type-safe queries?
    - Half the team wants Prisma and the other half wants to write plain SELECT statements. Which way should we go?
    - Every new table needs the same boilerplate for create, read, update and delete in a repository class. How should our code talk to the database?
  criteria:
    Productivity: How quickly can ordinary reads and writes be added?
    Control: How easily can we see and tune the SQL that runs?
    Safety: How early are mistakes in queries and types caught?
    Maintainability: How easily does the code follow changes to the schema?
  options:
    - name: Full ORM (Hibernate, Entity Framework, Prisma)
      aliases: [Full ORM, ORM, Hibernate, JPA, Entity Framework, SQLAlchemy, Prisma, Active Record, TypeORM]
      what: A library maps objects and their relations to tables and generates the SQL.
      fits: Most work is creating and editing related records in a domain model.
      misfits: Queries are complex or critical, and hidden loading makes performance unpredictable.
    - name: Raw SQL with a thin mapper (Dapper)
      aliases: [Raw SQL with a thin mapper, raw SQL, plain SQL, Dapper, JDBC, MyBatis, micro-ORM]
      what: Hand-written, parameterised statements whose rows are copied into simple objects.
      fits: The team knows SQL and wants every feature of its database.
      misfits: Routine code multiplies, and renamed columns are only noticed at run time.
    - name: Query builder (jOOQ, Kysely)
      aliases: [Query builder, jOOQ, Kysely, Knex, Drizzle, SQLAlchemy Core]
      what: Queries are composed with functions that mirror SQL, often checked by the type system.
      fits: Filters are assembled dynamically and the SQL should stay predictable.
      misfits: The team expects whole object graphs to be tracked and saved for it.
    - name: Code generated from SQL (sqlc)
      aliases: [Code generated from SQL, sqlc, PgTyped, SQLDelight]
      what: A tool checks written queries against the schema and generates typed functions.
      fits: Queries are mostly fixed and should be both plain SQL and type-checked.
      misfits: Queries are built dynamically, or the language has no good generator.
    - name: Stored procedures
      aliases: [database functions, PL/SQL, PL/pgSQL]
      what: The application calls routines that are kept and run inside the database.
      fits: Several applications share rules, or direct access to tables is forbidden.
      misfits: Logic should be easy to test, release and move with the application.
    - name: Generated data API (PostgREST, Hasura)
      aliases: [PostgREST, Hasura, PostGraphile]
      what: A server exposes tables over HTTP according to the schema and its permissions.
      fits: The application is mostly forms over data with little logic.
      misfits: Business rules are rich, or clients must not be coupled to the schema.
  must_haves:
    - says:
        - The same code must run on several database engines
        - Data access must be portable between databases
        - We cannot tie the product to one SQL dialect
        - Customers install it on PostgreSQL, SQL Server or Oracle as they choose
      cues: [portab, database engines, agnostic, switch database, multiple databases, dialect]
      fails: [Stored procedures, Code generated from SQL (sqlc)]
      depends: [Raw SQL with a thin mapper (Dapper), 'Generated data API (PostgREST, Hasura)']
    - says:
        - Queries must be type-checked at compile time
        - A wrong column name must fail the build
        - We cannot find out in production that a column was renamed
        - A query that does not match the schema has to break the build
      cues: [compile, type-safe, type safe, type-check, fail the build, break the build, build time]
      fails: [Raw SQL with a thin mapper (Dapper), Stored procedures]
      depends: ['Full ORM (Hibernate, Entity Framework, Prisma)', 'Query builder (jOOQ, Kysely)', 'Generated data API (PostgREST, Hasura)']
    - says:
        - We must control the exact SQL that runs
        - Every statement must be reviewable by a DBA
        - We cannot have a library generating statements that nobody has reviewed
        - Every query is written and tuned by hand against its execution plan
      cues: [exact SQL, DBA, full control, hand-written, generated SQL, execution plan, query plan]
      fails: ['Generated data API (PostgREST, Hasura)']
      depends: ['Full ORM (Hibernate, Entity Framework, Prisma)']
    - says:
        - No business logic may live in the database
        - All rules must stay in application code
        - Our architects have banned putting rules in procedures and triggers
        - All domain rules are kept in the service, where they are unit tested
      cues: [business logic, application code, logic in the database, domain rules, triggers]
      fails: [Stored procedures]
      depends: ['Generated data API (PostgREST, Hasura)']
    - says:
        - There must be no lazy loading or hidden queries
        - We cannot risk N+1 queries fired by touching a property
        - Every trip to the database has to be explicit in the code
      cues: [lazy load, hidden quer, N+1, implicit, magic]
      fails: ['Full ORM (Hibernate, Entity Framework, Prisma)']
    - says:
        - Routine reads and writes must need no SQL
        - Our developers do not know SQL and cannot write every insert and join
        - Entities and their relations have to be loaded and saved automatically
      cues: [no SQL, know SQL, boilerplate, change tracking, unit of work]
      fails: [Raw SQL with a thin mapper (Dapper), 'Query builder (jOOQ, Kysely)', Code generated from SQL (sqlc), Stored procedures]
    - says:
        - Queries must be composed dynamically at run time
        - We cannot list every combination of filters in advance
        - Users pick any filters, columns and sort order on the search screen
      cues: [dynamic, combination of filters, optional filters, composed]
      fails: [Code generated from SQL (sqlc)]
      depends: [Raw SQL with a thin mapper (Dapper), Stored procedures]

- topic: Schema migration tool
  type: technology_selection
  asks:
    - Which tool should version and apply our database migrations?
    - How do we keep the tables the same on every laptop, in staging and in production?
    - Flyway, Liquibase or the migrations of our ORM?
    - Manage database schema changes as code
    - We paste ALTER statements into psql on release day, and last time somebody forgot one. How should they be applied?
    - Staging has columns that production lacks, and nobody knows which scripts have run where. What would track that?
    - New developers need a colleague's dump because nothing in Git can build the tables from scratch. What should we adopt?
    - Two branches each added a SQL file numbered 042, and they ran in the wrong order. What should manage these?
    - We let the framework auto-update tables at start-up, and want reviewed DDL with rollbacks in CI. What do we use?
  criteria:
    Reviewability: How clearly can we see what will run against production?
    Stack fit: How well does it fit our languages, databases and pipeline?
    Safety: How well does it detect drift and dangerous changes?
    Simplicity: How little is there to learn and write?
  options:
    - name: Flyway
      aliases: [Redgate Flyway]
      what: A runner of numbered SQL scripts that records their checksums in a history table.
      fits: The team writes SQL and wants a simple, forward-moving history.
      misfits: One definition must serve several engines, or undo is needed without a paid edition.
      vendor: Redgate
      can: [plain SQL, checksums, repeatable scripts]
    - name: Liquibase
      aliases: [Liquibase changelog]
      what: A runner of change sets written in SQL or in a format independent of the database.
      fits: Several engines must be supported, with preconditions and rollbacks.
      misfits: There is one database, and its changelogs add ceremony over plain SQL.
      vendor: Liquibase
      can: [rollback, preconditions, portable changes]
    - name: ORM migrations (Alembic, EF Core, Prisma Migrate)
      aliases: [The ORM's own migrations, ORM migrations, Alembic, EF Core migrations, Django migrations, Rails migrations, Prisma Migrate]
      what: Migrations written or generated with the application's data access framework.
      fits: One application owns the schema and its models should stay in step with it.
      misfits: Several languages share the database, or generated statements hide risky operations.
      can: [generation from models, rollback, data migrations]
    - name: Lightweight SQL runner (golang-migrate, dbmate)
      aliases: [golang-migrate, dbmate, goose, DbUp, Sqitch]
      what: A small program that applies SQL files in order and records which have run.
      fits: The team wants plain SQL with almost no dependencies.
      misfits: The team wants generated changes, drift detection or safety checks.
      licence: open-source
      can: [plain SQL, down scripts]
    - name: Declarative schema tool (Atlas, Skeema)
      aliases: [Atlas, Skeema, sqldef, DACPAC, state-based migrations]
      what: A tool compares the desired schema with the real one and plans the difference.
      fits: The team wants one readable definition of the schema and detection of drift.
      misfits: Renames and data changes are frequent, and a comparison cannot infer them.
      can: [generated plans, drift detection, linting]
    - name: Scripts applied by hand
      aliases: [manual SQL scripts, DBA-run scripts]
      what: An administrator runs each reviewed script against each environment.
      fits: Changes are rare and only administrators may touch the database.
      misfits: Releases are frequent, and environments drift because nothing records what ran.
      can: [plain SQL]
      is_pitfall: true
  must_haves:
    - says:
        - Migrations must run automatically in the pipeline
        - No manual step may be needed to deploy a schema change
        - Nobody may log in to production to run scripts
        - Each deployment applies its pending schema changes unattended
      cues: [automatic, automated, pipeline, manual, CI/CD, unattended, log in to production]
      fails: [Scripts applied by hand]
    - says:
        - Every migration must have a rollback
        - We must be able to undo a schema change with the tool
        - The change board will not approve a schema change that cannot be reverted
        - Each change ships with a tested way back to the previous version
      cues: [rollback, roll back, undo, reversible, down migration, revert]
      depends: [Flyway, 'Declarative schema tool (Atlas, Skeema)', Scripts applied by hand]
    - says:
        - The tool must be independent of any application framework
        - Services in different languages must use the same tool
        - We cannot tie the schema to one service's model classes
        - Go, Java and Python services all use the same database
      cues: [independent, different languages, language-agnostic, polyglot, model classes, several languages]
      fails: ['ORM migrations (Alembic, EF Core, Prisma Migrate)']
    - says:
        - One set of migrations must work on several database engines
        - Changes must be database-agnostic
        - We cannot maintain separate scripts for each SQL dialect
        - The same changes ship to customers on Oracle, SQL Server and PostgreSQL
      cues: [database engines, database-agnostic, portable, multiple databases, dialect]
      fails: ['Lightweight SQL runner (golang-migrate, dbmate)', Scripts applied by hand]
      depends: [Flyway, 'ORM migrations (Alembic, EF Core, Prisma Migrate)', 'Declarative schema tool (Atlas, Skeema)']
    - says:
        - The tool must not need a Java runtime
        - We cannot add a JVM to our images just to migrate
        - Migrations have to run from a small static binary or our own language
      cues: [no JVM, Java runtime, add a JVM, static binary, single binary]
      fails: [Flyway, Liquibase]
    - says:
        - Migrations must be plain SQL files
        - Our DBAs have refused to review changes written in XML or application code
        - The statements that are reviewed have to be exactly those that run
      cues: [plain SQL, raw SQL, SQL files, XML]
      depends: [Liquibase, 'ORM migrations (Alembic, EF Core, Prisma Migrate)', 'Declarative schema tool (Atlas, Skeema)']

- topic: Zero-downtime schema change
  type: deployment_strategy
  asks:
    - How do we roll out breaking schema changes without downtime?
    - How can we rename a column on a huge table while people are using the site?
    - ALTER TABLE locks production during releases, so what should we do instead?
    - Strategy for online, backward-compatible database changes
    - Adding an index blocked writes for forty minutes and took the site down. How do we do it safely next time?
    - During a rolling deploy, old pods crashed because a column they read had been dropped. How should we sequence such changes?
    - We must widen an int column to bigint on 800 million rows with traffic flowing. How do we go about it?
    - Every table change means a maintenance page at midnight on Sunday, and customers no longer accept it. What is the alternative?
    - We need to split one field into two and backfill them while the application keeps writing. What is the safe way?
  criteria:
    Availability: How little does it block or interrupt traffic?
    Reversibility: How easily can we go back without losing writes?
    Effort: How little work does each change take?
    Load: How little extra storage and load does it need?
  options:
    - name: Expand and contract (parallel change)
      aliases: [Expand and contract, parallel change, expand-migrate-contract, dual write and backfill]
      what: Add the new structure, write to both, backfill, switch reads, and remove the old in separate releases.
      fits: Old and new application versions run together during rolling releases.
      misfits: A short outage is acceptable and several releases for one change are not worthwhile.
    - name: Shadow table tool (gh-ost, pt-online-schema-change)
      aliases: [gh-ost, pt-online-schema-change, pt-osc, online schema change]
      what: A tool fills an altered copy of the table, follows new writes, and swaps the two.
      fits: A very large MySQL table must be rewritten without a long lock.
      misfits: Foreign keys or triggers get in the way, or there is no room for a copy.
    - name: Maintenance window
      aliases: [planned downtime, offline migration]
      what: Stop the application, migrate the database, and start the new version.
      fits: Users have quiet hours and the migration is short.
      misfits: The service must always be available, or the table takes hours to rewrite.
    - name: Native online DDL
      aliases: [CREATE INDEX CONCURRENTLY, instant DDL, additive-only changes]
      what: Use only the operations that the engine performs without long locks, under a lock timeout.
      fits: Changes add columns, indexes or constraints.
      misfits: A column must be renamed, split or given a type that rewrites the table.
    - name: Blue-green database
      aliases: [RDS Blue/Green, logical replication cutover, replica switchover]
      what: Change a replicated copy of the whole database, then switch traffic to it.
      fits: Heavy changes or engine upgrades should be rehearsed on real data first.
      misfits: The change breaks replication, or a second database costs too much.
    - name: Versioned views (pgroll)
      aliases: [pgroll, compatibility views, edition-based redefinition]
      what: Views and triggers present the old and the new schema over the same tables at once.
      fits: Several clients upgrade at their own pace and should not write twice themselves.
      misfits: The team distrusts triggers, or its migration tools cannot work through views.
  must_haves:
    - says:
        - There must be no downtime
        - The service must stay available around the clock
        - The business has refused to take the service offline, even at night
        - Customers in every time zone are writing at all hours
      cues: [downtime, outage, around the clock, 24/7, stay available, offline, all hours, no maintenance window]
      fails: [Maintenance window]
      depends: [Blue-green database]
    - says:
        - Old and new code must both work during a breaking change
        - We must be able to roll back the application after a rename
        - We cannot upgrade every application instance at the same moment
        - The previous release keeps running against the database while the new one goes out
      cues: [old and new, roll back, rollback, backward, rolling, previous release, both versions]
      fails: [Maintenance window]
      depends: ['Shadow table tool (gh-ost, pt-online-schema-change)', Native online DDL, Blue-green database]
    - says:
        - There is no room for a second copy of the data
        - The change must not double our disk use
        - We cannot duplicate a table of this size
        - The volume is nearly full and cannot be enlarged
      cues: [second copy, disk, double, storage, duplicate, nearly full, free space]
      fails: ['Shadow table tool (gh-ost, pt-online-schema-change)', Blue-green database]
      depends: [Native online DDL, Maintenance window]
    - says:
        - The change must be finished in a single release
        - We cannot spread one rename over several deployments with dual writes
        - Customers upgrade in one step and may skip versions
      cues: [single release, one release, one step, several deployments, skip versions]
      fails: [Expand and contract (parallel change)]
      depends: [Versioned views (pgroll)]
    - says:
        - Columns must be renamed, split or retyped while clients still use them
        - We cannot limit ourselves to adding columns and indexes
        - The change rewrites existing data into a different structure
      cues: [renamed, split, retype, different structure, column type]
      fails: [Native online DDL, Maintenance window]
      depends: ['Shadow table tool (gh-ost, pt-online-schema-change)', Blue-green database]

- topic: Database scaling
  type: architecture_style
  asks:
    - How should we scale the database as load and data grow?
    - Our one database is running out of capacity, so what do we do next?
    - Read replicas, partitioning or sharding?
    - Remove the database bottleneck
    - Postgres sits at 95% CPU at peak, and traffic is doubling every year. What are our options?
    - We are already on the largest RDS instance, and writes are still falling behind. Where do we go from here?
    - The orders table has passed two billion rows, its indexes no longer fit in memory, and vacuum never finishes. What now?
    - Nine in ten queries are reads, and they all land on one overloaded primary. How do we spread the load?
    - A new contract will bring ten times the users, and load tests max out the database's IOPS. How do we prepare?
  criteria:
    Headroom: How much growth does it allow where our bottleneck lies?
    Transparency: How little must the application change?
    Operability: How little ongoing work does it add?
    Cost: How cheap is it to adopt and run?
  options:
    - name: Read replicas
      aliases: [read-write splitting, follower reads]
      what: Copies of the database serve reads while one primary takes all writes.
      fits: Reads dominate and most can tolerate a short lag.
      misfits: Writes or data size are the bottleneck, or reads must always be current.
    - name: Vertical scaling
      aliases: [scale up, bigger instance, larger server]
      what: Give the one server more processors, memory and faster storage.
      fits: Larger machines are available and engineering time is scarce.
      misfits: The largest machine is near, or growth will soon overtake it.
    - name: Horizontal sharding (Citus, Vitess)
      aliases: [Sharding, horizontal sharding, Citus, Vitess, shard by tenant]
      what: Rows are divided between several database servers by a key.
      fits: Writes exceed one server and nearly every query stays within one key.
      misfits: Joins and transactions cross shards, or the team cannot manage rebalancing.
    - name: Table partitioning
      aliases: [declarative partitioning, range partitioning]
      what: Large tables are split by range or hash within the same server.
      fits: A few huge tables are queried and expired by date.
      misfits: The server as a whole is saturated, or queries do not use the partition key.
    - name: Split databases by domain
      aliases: [functional partitioning, vertical partitioning]
      what: Groups of related tables move to database servers of their own.
      fits: Busy parts of the system are seldom joined to the rest.
      misfits: One table causes the load, or transactions span the groups.
    - name: Distributed SQL (CockroachDB, TiDB)
      aliases: [Move to distributed SQL, distributed SQL, CockroachDB, TiDB, YugabyteDB, Spanner]
      what: Migrate to an engine that splits and rebalances data itself while keeping transactions.
      fits: Writes must scale out and there is no natural shard key.
      misfits: Migration risk, higher latency and cost outweigh the growth expected.
    - name: Caching and query tuning
      aliases: [query optimisation, add a cache, index tuning]
      what: Reduce the work by fixing costly queries and caching repeated reads.
      fits: A handful of queries cause most of the load.
      misfits: Queries are already efficient and the load is mostly writes.
  must_haves:
    - says:
        - Write throughput must grow beyond one server
        - We must scale writes horizontally
        - We cannot push any more inserts through one primary
        - Writes are the bottleneck, and we are already on the largest instance
      cues: [write throughput, scale writes, write capacity, horizontal, largest instance, one primary, inserts]
      fails: [Read replicas, Vertical scaling, Table partitioning, Caching and query tuning]
      depends: [Split databases by domain]
    - says:
        - Joins and transactions must work across all the data
        - We cannot give up cross-table transactions
        - We cannot give up queries and commits that span any two customers or tables
        - Orders, stock and payments have to be updated together atomically
      cues: [join, transaction, ACID, foreign key, cross-shard, atomic]
      fails: [Split databases by domain]
      depends: ['Horizontal sharding (Citus, Vitess)']
    - says:
        - The application code cannot be changed
        - Scaling must be transparent to the application
        - We cannot touch the queries, since the application is a vendor's package
        - The application has to keep using one connection string as it does today
      cues: [application code, transparent, code change, rewrite, connection string, vendor]
      fails: [Split databases by domain]
      depends: ['Horizontal sharding (Citus, Vitess)', Read replicas, 'Distributed SQL (CockroachDB, TiDB)', Caching and query tuning]
    - says:
        - Reads must always see the latest write
        - Replication lag is not acceptable
        - We cannot show a user old data just after they have saved
        - Every query has to reflect all committed changes
      cues: [lag, stale, latest write, strongly consistent, read-your-writes, old data, eventual]
      depends: [Read replicas, Caching and query tuning]
    - says:
        - We must keep a single primary database server
        - We have nobody to operate and rebalance a cluster of shards
        - One part-time administrator looks after one database, and that will not change
      cues: [single primary, rebalanc, no DBA, part-time]
      fails: ['Horizontal sharding (Citus, Vitess)', 'Distributed SQL (CockroachDB, TiDB)', Split databases by domain]
    - says:
        - We must stay on our present database engine
        - We cannot migrate the data to a different product
        - Our procedures and extensions work only on the engine that we have
      cues: [present database, current engine, same engine, different product, re-platform]
      fails: ['Distributed SQL (CockroachDB, TiDB)']

- topic: Database high availability
  type: deployment_strategy
  asks:
    - Which replication and failover topology should the database have?
    - What keeps us running when the database server dies?
    - Do we need a standby database in another zone?
    - Remove the database as a single point of failure
    - The database host failed at night, and we were down until someone woke and promoted the replica. How do we avoid that?
    - We promise 99.95% uptime, but everything depends on one MySQL machine. What should we set up?
    - After a network blip, two nodes both thought they were the primary and accepted writes. How should switching over work?
    - An availability zone outage took our Postgres with it for three hours. How do we survive the next one?
    - Patching or rebooting the database server stops the whole product. How can another take over without losing committed writes?
  criteria:
    Recovery time: How quickly are writes accepted again after a failure?
    Data safety: How few committed writes can a failure lose?
    Operability: How easy is it to run and to test?
    Cost: How little does it add in servers and write latency?
  options:
    - name: Managed multi-zone failover (RDS Multi-AZ)
      aliases: [Managed multi-zone failover, Multi-AZ, RDS Multi-AZ, zone-redundant database, Cloud SQL high availability]
      what: The provider keeps a synchronous standby in another zone and promotes it automatically.
      fits: The database is a cloud service and a brief interruption is acceptable.
      misfits: A whole region's loss must be survived, or paying for a standby is not justified.
      hosting: managed
    - name: Self-run automatic failover (Patroni)
      aliases: [Patroni, CloudNativePG, pg_auto_failover, Always On availability groups]
      what: A cluster manager watches the primary and promotes a replica when a quorum agrees.
      fits: The team runs its own databases and has the skill to rehearse failover.
      misfits: Nobody is on call who understands quorum, fencing and replication.
      hosting: self-hosted
    - name: Asynchronous replica with manual promotion
      aliases: [warm standby, manual failover, log shipping]
      what: A replica follows the primary, and an operator promotes it when needed.
      fits: Some minutes of outage and the loss of the latest writes are tolerable.
      misfits: Recovery must happen unattended or lose nothing.
    - name: Single instance with backups
      aliases: [single node, single-AZ]
      what: One server runs alone and is restarted or restored after a failure.
      fits: The system is not critical and hours of outage cost little.
      misfits: The business stops when the database does.
    - name: Consensus-replicated cluster (CockroachDB, Galera)
      aliases: [Consensus-replicated cluster, CockroachDB, Galera, Group Replication, Spanner, quorum replication]
      what: Three or more nodes agree on each write and carry on when a minority fails.
      fits: Failover must take seconds and lose no committed data.
      misfits: Quorum latency, extra nodes or a change of engine are unacceptable.
    - name: Cross-region standby
      aliases: [Aurora Global Database, geo-replication, cross-region replica]
      what: An asynchronous copy in a distant region is promoted if the main region fails.
      fits: The system must outlive a regional outage and can lose its last few writes.
      misfits: Data may not leave the region, or the application cannot fail over with it.
  must_haves:
    - says:
        - No committed transaction may be lost in a failover
        - Our RPO is zero
        - We cannot drop even one confirmed payment when the primary dies
        - Each commit has to be on a second node before it is acknowledged
      cues: [RPO, lost, lose, data loss, synchronous, acknowledged]
      fails: [Asynchronous replica with manual promotion, Single instance with backups, Cross-region standby]
      depends: [Self-run automatic failover (Patroni)]
    - says:
        - Failover must be automatic
        - The database must recover without anybody being woken
        - Nobody is on call at night to promote a standby
        - The database has to be back within a minute with no human action
      cues: [automatic, unattended, manual, intervention, woken, on call, on-call, human action]
      fails: [Asynchronous replica with manual promotion, Single instance with backups]
      depends: [Cross-region standby]
    - says:
        - It must survive the loss of a whole region
        - A regional outage must not take the database down
        - We cannot keep every copy in one geographic area
        - The regulator requires a recovery site hundreds of miles away
      cues: [whole region, regional, entire region, region fail, multi-region, geographic, recovery site, second region]
      fails: [Managed multi-zone failover (RDS Multi-AZ), Single instance with backups]
      depends: [Self-run automatic failover (Patroni), Asynchronous replica with manual promotion, 'Consensus-replicated cluster (CockroachDB, Galera)']
    - says:
        - We must not have to operate the failover machinery
        - Nobody here can debug quorum, fencing or split brain
        - We have no DBA, so replication has to be the provider's job
      cues: [no DBA, split brain, split-brain, fencing, provider's job]
      fails: [Self-run automatic failover (Patroni)]
      depends: [Asynchronous replica with manual promotion, 'Consensus-replicated cluster (CockroachDB, Galera)', Cross-region standby]
    - says:
        - The database must run on our own servers
        - We cannot use a hosted database service
        - Everything runs on bare metal in our data centre
      cues: [own servers, bare metal, on-prem, our data cent]
      fails: [Managed multi-zone failover (RDS Multi-AZ)]

- topic: Database connection pooling
  type: technology_selection
  asks:
    - How should we pool connections to the database?
    - We get "too many connections" errors whenever we add instances, so what do we do?
    - Do our serverless functions need a proxy in front of Postgres?
    - Introduce a connection pooler
    - A burst of Lambda invocations exhausts max_connections while the database CPU is nearly idle. What should we put in between?
    - Postgres holds two thousand mostly idle sessions from our pods, and they eat its memory. How can we share them?
    - Each PHP request opens a new database connection, and the handshake takes longer than the query. How do we reuse them?
    - Deploys briefly double our workers, and we see 'remaining connection slots are reserved'. What do we do?
    - Requests time out waiting for HikariCP, but raising its size in every service would exceed the server's limit. What is the fix?
  criteria:
    Connection capacity: How well does it keep server connections low as clients multiply?
    Compatibility: How well do sessions, prepared statements and drivers keep working?
    Operability: How little is there to run?
    Latency: How little delay does it add to a query?
  options:
    - name: Application-side connection pool (HikariCP)
      aliases: [Pool inside the application, HikariCP, driver pool, client-side pooling, application-side pool]
      what: Each process keeps and reuses a small set of its own connections.
      fits: A stable, modest number of long-lived processes use the database.
      misfits: Instances are numerous or short-lived, so their pools together exhaust the server.
      can: [session state, no extra hop]
    - name: PgBouncer
      aliases: [transaction pooler, Supavisor]
      what: A light proxy that lends a server connection to a client for each transaction.
      fits: Many mostly idle clients must share a few PostgreSQL connections.
      misfits: The application relies on session settings, session locks or LISTEN.
      hosting: either
      licence: open-source
      needs: [PostgreSQL]
      can: [multiplexing, connection queueing]
    - name: Amazon RDS Proxy
      aliases: [RDS Proxy]
      what: A managed pooler for RDS and Aurora that holds client connections through failover.
      fits: Lambda functions or bursts of containers connect to a database on AWS.
      misfits: Session features pin connections and remove the benefit, or its cost is not justified.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [multiplexing, IAM authentication, faster failover]
    - name: Routing proxy (ProxySQL, Pgpool-II)
      aliases: [ProxySQL, Pgpool-II, Pgpool, PgCat, MaxScale]
      what: A proxy that pools connections and also routes statements between primary and replicas.
      fits: Reads should be spread over replicas without changing the application.
      misfits: Only pooling is needed, and routing rules add configuration and surprises.
      hosting: self-hosted
      can: [read-write splitting, load balancing, health checks]
    - name: HTTP data API
      aliases: [RDS Data API, Neon serverless driver, SQL over HTTP]
      what: Queries travel as HTTP requests to a service that owns the connections.
      fits: Code runs in edge or serverless runtimes that cannot keep sockets open.
      misfits: Long transactions, standard drivers or the lowest latency are needed.
      hosting: managed
      can: [no persistent connections, edge runtimes]
  must_haves:
    - says:
        - Thousands of short-lived clients must be able to connect
        - Bursts of serverless functions must not exhaust connections
        - We cannot let each new function instance open its own connections
        - Autoscaled pods together exceed the server's connection limit
      cues: [thousands, serverless, Lambda, short-lived, burst, max_connections, connection limit, autoscal]
      fails: [Application-side connection pool (HikariCP)]
      depends: ['Routing proxy (ProxySQL, Pgpool-II)']
    - says:
        - Session state must keep working
        - We rely on advisory locks and LISTEN/NOTIFY
        - We cannot have a client moved to another backend between transactions
        - The application relies on SET variables, temp tables and NOTIFY
      cues: [session, advisory lock, LISTEN, temporary table, temp table, NOTIFY, search_path]
      fails: [HTTP data API]
      depends: [PgBouncer, Amazon RDS Proxy, 'Routing proxy (ProxySQL, Pgpool-II)']
    - says:
        - Reads must be routed to replicas automatically
        - The pooler must split reads from writes
        - We cannot change the code to choose between the primary and a standby
        - One endpoint has to send SELECTs to followers and writes to the primary
      cues: [replica, split reads, read-write split, routed, one endpoint, followers, standby]
      fails: [PgBouncer, Amazon RDS Proxy]
      depends: [Application-side connection pool (HikariCP), HTTP data API]
    - says:
        - Nothing may sit between the application and the database
        - We cannot add a proxy to run, pay for and fail over
        - Queries have to go direct, with no extra network hop
      cues: [no proxy, add a proxy, network hop, extra hop, sit between]
      fails: [PgBouncer, Amazon RDS Proxy, 'Routing proxy (ProxySQL, Pgpool-II)', HTTP data API]
    - says:
        - It must work where TCP connections are not available
        - Our edge runtime cannot open sockets
        - The functions can only make HTTP requests
      cues: [TCP, socket, edge runtime, only HTTP]
      fails: [Application-side connection pool (HikariCP), PgBouncer, Amazon RDS Proxy, 'Routing proxy (ProxySQL, Pgpool-II)']

- topic: Database backups
  type: deployment_strategy
  asks:
    - What should our database backup and restore strategy be?
    - How do we get the data back after somebody drops a table by mistake?
    - Are nightly dumps enough, or do we need point-in-time recovery?
    - Backup method for production data
    - A cron job writes pg_dump to the same disk, and nobody has ever tried restoring it. What should we do instead?
    - Someone ran UPDATE without WHERE at four, and our latest copy was from midnight. How do we lose less next time?
    - Ransomware or a stolen admin account could wipe the database and its snapshots together. How do we keep a safe copy?
    - Our mysqldump takes six hours to make and a day to load back. What would let us recover faster?
    - A bug corrupted rows three weeks ago, but we only keep seven days of snapshots. How should we protect the data?
  criteria:
    Recovery point: How little recent data can be lost?
    Restore time: How quickly can we restore at our size?
    Independence: How well do the copies survive the loss of the server or account?
    Effort: How little work and cost does it take to run and verify?
  options:
    - name: Managed automated backups (RDS, Cloud SQL)
      aliases: [Provider's automated backups, managed backups, RDS automated backups, Cloud SQL backups, managed point-in-time recovery]
      what: The database service takes snapshots and keeps logs for restoring to a chosen moment.
      fits: The database is managed and the main risks are mistakes and corruption.
      misfits: Copies must be kept for years or survive the loss of the cloud account.
      hosting: managed
    - name: Scheduled logical dumps (pg_dump)
      aliases: [Scheduled logical dumps, pg_dump, mysqldump, mongodump, nightly dump]
      what: A job exports the schema and rows to a file that is stored elsewhere.
      fits: The database is small, and portable copies or single-table restores are wanted.
      misfits: Restores of a large database take too long, or hours of writes cannot be lost.
    - name: Base backups with WAL archiving (pgBackRest, WAL-G)
      aliases: [Base backups with log archiving, WAL archiving, pgBackRest, WAL-G, Barman, XtraBackup, Litestream]
      what: Physical copies and a continuous archive of the transaction log allow replay to any moment.
      fits: The team runs a large database itself and can lose very little.
      misfits: The service hides its files, or nobody will monitor the archive and rehearse restores.
      hosting: self-hosted
    - name: Disk snapshots
      aliases: [volume snapshots, EBS snapshots, ZFS snapshots]
      what: The storage layer captures the database's volumes at intervals.
      fits: The data is large and whole copies must be taken and restored quickly.
      misfits: Recovery to a moment between snapshots is needed, or volumes cannot be captured together.
    - name: Immutable off-site vault
      aliases: [AWS Backup Vault Lock, cross-account backup, air-gapped backup, Veeam]
      what: Backups are copied to a separate account or site where they cannot be altered.
      fits: Ransomware, a compromised administrator or retention rules are the concern.
      misfits: The data is easily recreated and does not justify more storage and administration.
    - name: Delayed replica
      aliases: [time-delayed standby]
      what: A replica applies changes only after a deliberate delay.
      fits: Mistakes are noticed quickly and a full restore would take too long.
      misfits: It would be the only backup, since damage noticed late has already reached it.
  must_haves:
    - says:
        - We must be able to restore to any point in time
        - At most a few minutes of data may be lost
        - We cannot lose a day's work by going back to last night's copy
        - We have to rewind to the second before a bad DELETE ran
      cues: [point in time, point-in-time, PITR, minutes of data, RPO, rewind, last night]
      fails: [Scheduled logical dumps (pg_dump), Disk snapshots]
      depends: [Immutable off-site vault, Delayed replica]
    - says:
        - Backups must survive ransomware or a compromised account
        - Nobody may be able to alter or delete a backup
        - An attacker with administrator rights must not be able to delete the copies
        - Our insurer requires a locked copy outside the production account
      cues: [ransomware, immutab, compromised, air-gap, off-site, offsite, attacker, separate account, tamper]
      fails: [Delayed replica]
      depends: ['Managed automated backups (RDS, Cloud SQL)', Scheduled logical dumps (pg_dump), 'Base backups with WAL archiving (pgBackRest, WAL-G)', Disk snapshots]
    - says:
        - Backups must be kept for several years
        - We need long-term retention of backups
        - We may not discard month-end copies for seven years
        - Auditors can ask for the database as it stood a decade ago
      cues: [years, long-term, retention, decade, month-end]
      fails: [Delayed replica]
      depends: ['Managed automated backups (RDS, Cloud SQL)']
    - says:
        - Backups must be restorable at another provider
        - The copies must be portable
        - We cannot have copies that only one vendor's service can read
        - The exit plan requires restoring on our own hardware or a different cloud
      cues: [another provider, portable, another cloud, different provider, exit plan, lock-in]
      fails: ['Managed automated backups (RDS, Cloud SQL)']
      depends: [Disk snapshots, Immutable off-site vault, Delayed replica]
    - says:
        - It must work without access to the database host
        - We cannot reach the data files or install an agent on the server
        - The database is a hosted service that gives us only a SQL connection
      cues: [database host, data files, install an agent, shell access, superuser]
      fails: ['Base backups with WAL archiving (pgBackRest, WAL-G)', Disk snapshots]
      depends: [Delayed replica]
    - says:
        - A database of several terabytes must be restored within hours
        - We cannot wait for every row to be reloaded and every index rebuilt
        - The recovery time objective is short and the database is very large
      cues: [terabyte, RTO, recovery time, restore time]
      fails: [Scheduled logical dumps (pg_dump)]
      depends: [Immutable off-site vault]
