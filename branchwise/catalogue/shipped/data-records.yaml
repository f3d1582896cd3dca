- topic: Primary keys
  type: data_model
  asks:
    - What type of primary key should our entities have?
    - UUIDs or auto-incrementing integers?
    - How do we give every new record a number that never clashes, whichever server creates it?
    - Identifier generation strategy for database rows
    - The mobile app creates records offline, and their ids collide when it syncs. How should we generate them?
    - Inserts have slowed because random GUIDs fragment the clustered index. What should we key rows on?
    - We used the email address as the key, and changing one breaks every foreign key. What should identify a row?
    - Merging two databases failed because both have a row 1042 from their own sequence. What kind of id avoids that?
    - Our serial column is nearing its limit, and we want ids that sort by creation time across shards. What do we pick?
  criteria:
    Index efficiency: How compact are its indexes and how cheap are inserts?
    Independence: How freely can keys be made without coordination?
    Opacity: How little does a key reveal?
    Support: How well do our database and libraries handle it?
  options:
    - name: Auto-increment integer
      aliases: [bigserial, identity column, database sequence, sequential IDs, bigint]
      what: The database gives each row the next number from a sequence.
      fits: One database creates all rows and keys stay internal.
      misfits: Keys are made offline or merged across databases, or would reveal volumes in public.
    - name: Random UUID (UUIDv4)
      aliases: [Random UUID, UUIDv4, UUID v4, GUID]
      what: A random 128-bit value that any machine can generate.
      fits: Keys are made by clients or many services and must reveal nothing.
      misfits: Large tables take many inserts, which random keys scatter across the index.
    - name: Time-ordered UUID (UUIDv7, ULID)
      aliases: [UUIDv7, UUID v7, ULID, KSUID]
      what: A timestamp followed by random bits, so that new keys sort near one another.
      fits: Keys are generated anywhere and inserts should stay friendly to indexes.
      misfits: Creation times are confidential, or ordered keys would overload one range of a distributed store.
    - name: Snowflake-style ID
      aliases: [Snowflake ID, TSID, Sonyflake]
      what: A 64-bit number composed of a time, a worker number and a counter.
      fits: Many servers create rows at a high rate and keys must be compact.
      misfits: The team does not want to assign worker numbers or guard against clock changes.
    - name: Natural key
      aliases: [business key, composite natural key]
      what: An existing attribute, such as a country code, identifies the row.
      fits: The value is standardised, short and never changes.
      misfits: The value can be corrected, reused or personal, and every reference would carry it.
  must_haves:
    - says:
        - Clients must generate IDs offline
        - Keys must be created without asking the database
        - We cannot wait for the database to hand out an ID
        - Phones and branch systems create records on their own and merge them later
      cues: [offline, without asking, client-side, coordination, round trip, merge, central sequence]
      fails: [Auto-increment integer]
      depends: [Snowflake-style ID, Natural key]
    - says:
        - IDs must not be guessable
        - Nobody may enumerate records by counting
        - Nobody may find another customer's record by adding one to the ID
        - Keys appear in URLs and have to be opaque
      cues: [guess, enumerat, predictable, opaque, adding one]
      fails: [Auto-increment integer, Snowflake-style ID, Natural key]
      depends: ['Time-ordered UUID (UUIDv7, ULID)']
    - says:
        - Keys must sort by creation time
        - IDs must be roughly chronological
        - We cannot have inserts scattered at random across the index
        - Newer rows need higher IDs, so that we can page by key
      cues: [sort, chronolog, ordered, monotonic, index locality, fragment, page by key]
      fails: [Random UUID (UUIDv4), Natural key]
    - says:
        - Keys must fit in 64 bits
        - The identifier must be a bigint
        - We cannot widen the ID columns to sixteen bytes
        - Downstream systems accept only a numeric ID of eight bytes
      cues: [64 bit, 64-bit, bigint, integer, numeric, eight bytes]
      fails: [Random UUID (UUIDv4), 'Time-ordered UUID (UUIDv7, ULID)']
      depends: [Natural key]
    - says:
        - An ID must not reveal when its record was created
        - Privacy has refused identifiers with a timestamp in them
        - Sign-up dates are confidential, and the keys are public
      cues: [reveal when, timestamp in, leak creation, embedded timestamp]
      fails: ['Time-ordered UUID (UUIDv7, ULID)', Snowflake-style ID]
      depends: [Auto-increment integer]
    - says:
        - A key must never change or carry business meaning
        - We cannot put personal data in keys
        - Email addresses and product codes get corrected and reused
      cues: [never change, business meaning, personal data, surrogate]
      fails: [Natural key]

- topic: Public identifiers
  type: data_model
  asks:
    - Which identifiers should we expose in URLs and APIs?
    - Customers can tell how many orders we have from the number in the link, so what do we show instead?
    - Should external IDs be different from our internal database keys?
    - Format of customer-facing references
    - Scrapers walk through our pages by adding one to the number in the address. What should go in the URL?
    - Customers have to read a 36-character UUID over the phone to support. What should we give them instead?
    - Marketing wants readable links with the article's title instead of /posts/8812. What should we use?
    - Partners have saved our internal row numbers, so we can never renumber anything. What should the API hand out?
    - Each account expects its tickets to be numbered from one, but sees large jumps. What reference should we display?
  criteria:
    Opacity: How well does it resist guessing and hide our volumes?
    Usability: How easily can people read, copy and quote it?
    Stability: How well does it survive renames and changes of storage?
    Simplicity: How little extra storage and code does it need?
  options:
    - name: Expose the primary key
      aliases: [database ID in URL, same ID everywhere]
      what: The row's own key appears in links and responses.
      fits: Keys are already random, or the records are not sensitive.
      misfits: Keys are sequential and reveal volumes, or storage may be reorganised.
    - name: Separate random public ID (UUID, NanoID)
      aliases: [Separate random public ID, public UUID, NanoID, prefixed ID, Stripe-style ID, external ID column]
      what: Each row has a second, random identifier for outside use, often prefixed with its type.
      fits: Compact internal keys should stay private while links remain unguessable.
      misfits: People must read it aloud, or a second index and lookup are unwelcome.
    - name: Human-readable slug
      aliases: [URL slug, permalink, handle]
      what: A unique name made from the record's title identifies it.
      fits: Pages are public and their addresses should be meaningful.
      misfits: Titles change, collide or are confidential.
    - name: Encoded integer (Sqids)
      aliases: [Sqids, Hashids, obfuscated ID]
      what: The numeric key is reversibly encoded as a short string.
      fits: Links should look short and unordered without another column.
      misfits: Secrecy matters, since the encoding can be reversed.
    - name: Short reference code
      aliases: [booking reference, Crockford Base32 code, confirmation code]
      what: A few random characters from an unambiguous alphabet, checked for collisions.
      fits: Customers quote it on the telephone or type it from paper.
      misfits: Records are very numerous, or knowing the code alone grants access.
    - name: Sequential number per account
      aliases: [invoice number series, per-tenant counter, ticket number]
      what: A counter for each account or year gives records consecutive numbers.
      fits: Users or tax rules expect an unbroken series.
      misfits: Numbers must be unguessable, or the counter would hold up concurrent writes.
  must_haves:
    - says:
        - Public IDs must not be guessable
        - Outsiders must not be able to enumerate records
        - Nobody may walk through our records by changing a number in the URL
        - Anybody with the link can open the page, so links have to be unguessable
      cues: [guess, enumerat, predictable, scrap, unguessable, walk through]
      fails: [Human-readable slug, Encoded integer (Sqids), Sequential number per account]
      depends: [Expose the primary key, Short reference code]
    - says:
        - Customers must be able to read it over the phone
        - The reference must be short enough to type
        - We cannot ask callers to spell out thirty-six characters
        - Support staff and customers quote the reference by voice and copy it from paper
      cues: [phone, aloud, to type, short, memorable, spell out, by voice, call centre]
      fails: ['Separate random public ID (UUID, NanoID)']
      depends: [Expose the primary key, Human-readable slug]
    - says:
        - Numbers must be consecutive with no gaps
        - Invoices need a gapless sequence
        - The tax authority does not allow a skipped invoice number
        - Each document takes the next number in a continuous series
      cues: [gap, consecutive, unbroken, skipped, continuous series]
      fails: [Expose the primary key, 'Separate random public ID (UUID, NanoID)', Human-readable slug, Encoded integer (Sqids), Short reference code]
    - says:
        - Internal database keys must never be exposed
        - Security has refused to let row IDs appear in URLs or responses
        - Links have to survive a migration that renumbers the tables
      cues: [internal, row ID, renumber, database key]
      fails: [Expose the primary key, Encoded integer (Sqids)]
    - says:
        - URLs must contain readable words
        - Marketing has refused links made of meaningless characters
        - Addresses have to show the title, for search engines
      cues: [SEO, search engine, readable words, keyword]
      fails: [Expose the primary key, 'Separate random public ID (UUID, NanoID)', Encoded integer (Sqids), Short reference code, Sequential number per account]

- topic: Multi-tenant data isolation
  type: data_model
  asks:
    - How should tenants' data be partitioned in our SaaS database?
    - How do we make sure that one customer never sees another customer's records?
    - Shared tables, a schema for each tenant or a database for each tenant?
    - Tenancy model for the data layer
    - A query missing its WHERE org_id showed one company another's invoices. How do we rule that out?
    - A large prospect insists that its data is kept apart from other clients'. How should we arrange that?
    - We create a database for every customer, and with nine hundred of them upgrades take all day. Should we combine them?
    - We built the product for one client and now want to sell it to many organisations. How do we separate their records?
    - One huge account slows everyone sharing its tables, and we cannot restore a single customer alone. How should we divide them up?
  criteria:
    Isolation: How well does it prevent leaks and interference between tenants?
    Cost per tenant: How cheaply does it serve many small tenants?
    Operability: How easy are migrations and onboarding as tenants multiply?
    Tenant control: How easily can one tenant be restored, moved or removed?
  options:
    - name: Shared tables with row-level security
      aliases: [row-level security, RLS]
      what: Tenants share tables, and database policies hide the rows of all other tenants.
      fits: Shared tables are wanted with a guard that does not rely on each query.
      misfits: The engine lacks policies, or customers require physical separation.
    - name: Database per tenant
      aliases: [separate databases, silo model, dedicated database]
      what: Each tenant has a database of its own, chosen when a request arrives.
      fits: A few large or regulated customers need their own backups, keys or region.
      misfits: Tenants are many and small, or reports must span them all.
    - name: Schema per tenant
      aliases: [separate schemas, bridge model]
      what: Each tenant has its own set of tables within one database.
      fits: A moderate number of tenants need logical separation and individual exports.
      misfits: Thousands of schemas make migrations slow and the catalogue large.
    - name: Shared tables with a tenant_id column
      aliases: [Shared tables with a tenant column, tenant_id column, shared schema, pool model, discriminator column]
      what: All tenants share tables, and the application filters every query by tenant.
      fits: There are many small tenants and cost and simple migrations matter most.
      misfits: One forgotten filter would be a serious leak, or contracts demand separation.
    - name: Pooled with dedicated databases for large tenants
      aliases: [hybrid tenancy, tiered tenancy, tenant sharding]
      what: A directory places most tenants in shared databases and a few in their own.
      fits: Customers differ widely in size and in what they pay for isolation.
      misfits: The product is young and cannot justify routing and tools for moving tenants.
  must_haves:
    - says:
        - Each customer's data must be physically separate
        - Contracts require a dedicated database for every tenant
        - Our contracts forbid storing one client's records in the same database as another's
        - Banks that buy from us demand their own instance and encryption key
      cues: [physical, dedicated, own database, separate database, commingl, co-mingl, own instance]
      fails: [Shared tables with a tenant_id column, Schema per tenant, Shared tables with row-level security]
      depends: [Pooled with dedicated databases for large tenants]
    - says:
        - The database itself must enforce isolation
        - A missing filter in the code must not leak data
        - We cannot rely on developers remembering a WHERE clause
        - A bug in the application must never return another tenant's rows
      cues: [enforce, missing filter, leak, forgotten, WHERE clause, cross-tenant]
      fails: [Shared tables with a tenant_id column]
      depends: [Schema per tenant, Pooled with dedicated databases for large tenants]
    - says:
        - It must support tens of thousands of small tenants
        - Free accounts must cost almost nothing
        - We cannot provision and migrate something separate for every sign-up
        - Most accounts are tiny and self-service, and there will be a hundred thousand
      cues: [thousands, small tenants, free account, free tier, self-service, sign-up]
      fails: [Schema per tenant]
      depends: [Database per tenant]
    - says:
        - Each tenant's data must stay in its chosen region
        - We must offer data residency for each customer
        - European customers' records may not be stored outside the EU
        - Each client picks the jurisdiction in which its data is held
      cues: [residency, region, sovereign, country, jurisdiction, outside the EU]
      fails: [Schema per tenant]
      depends: [Shared tables with a tenant_id column, Shared tables with row-level security]
    - says:
        - One tenant must be restorable without affecting others
        - We need per-tenant backup and restore
        - We cannot roll everybody back to undo one customer's mistake
        - A single client can ask to have yesterday's data put back
      cues: [restor, backup, back up, put back, recover]
      depends: [Shared tables with a tenant_id column, Shared tables with row-level security, Pooled with dedicated databases for large tenants]
    - says:
        - All tenants must share one schema that is migrated once
        - We cannot run each migration separately for every customer
        - Reports query across all tenants in a single SQL statement
      cues: [migrated once, one schema, single schema, across all tenants, each migration]
      fails: [Schema per tenant, Database per tenant, Pooled with dedicated databases for large tenants]
    - says:
        - One tenant's load must never slow the others
        - We cannot let a big customer's reports starve everyone else
        - Large accounts are promised their own capacity
      cues: [noisy neighbo, starve, slow the others, own capacity]
      fails: [Shared tables with a tenant_id column, Schema per tenant, Shared tables with row-level security]
      depends: [Database per tenant, Pooled with dedicated databases for large tenants]

- topic: Record change history
  type: data_model
  asks:
    - How should we model the history and audit trail of changes to records?
    - How can we tell who changed a field and what it said before?
    - How do we see a record as it stood on an earlier date?
    - Versioning of entities with history tables
    - A customer's credit limit was altered, and all we have is updated_at. How do we capture who did what?
    - Auditors want the before and after values of every edit, and we overwrite rows in place. What should we add?
    - Users want to compare earlier revisions of a record and revert to one. How do we keep them?
    - To settle a dispute we restored a backup just to see the contract's terms last March. Is there a better way?
    - Fixes made directly in SQL bypass our change log, so it has gaps. How do we record every modification?
  criteria:
    Completeness: How surely is every change captured, with its author and reason?
    Reconstruction: How easily can an earlier state be queried?
    Simplicity: How little does it complicate ordinary reads and writes?
    Overhead: How little storage and write time does it add?
  options:
    - name: Audit table written by the application
      aliases: [audit log table, PaperTrail, Hibernate Envers, change log table]
      what: The application stores the actor and the old and new values with each change.
      fits: People need to see who did what, in business terms.
      misfits: Scripts and bulk updates bypass the application and leave no trace.
    - name: Temporal or trigger-based history tables
      aliases: [temporal tables, system-versioned tables, audit triggers, shadow tables]
      what: The database copies each replaced row to a history table with its period of validity.
      fits: Every change must be captured and past states queried in SQL.
      misfits: The user's intent matters, or mirrored tables make migrations and writes too costly.
    - name: Event sourcing
      aliases: [event store, event-sourced aggregates]
      what: Business events are the source of truth, and current state is derived from them.
      fits: The sequence and meaning of changes are central to the domain.
      misfits: Only an audit trail is needed, which does not justify projections and event versioning.
    - name: Change data capture to a history store (Debezium)
      aliases: [Change data capture to a history store, CDC, Debezium, log-based auditing]
      what: A reader of the database log copies every row change to separate storage.
      fits: History must be added without touching the application or slowing its writes.
      misfits: The acting user must be known, or history must be visible at once.
    - name: Effective-dated (bitemporal) versions
      aliases: [Effective-dated versions, bitemporal model, valid-time rows, append-only versions, SCD type 2]
      what: Each change adds a row stating when it applies and when it was recorded.
      fits: Prices, contracts or policies change retroactively or from a future date.
      misfits: Only current values matter, and every query would need date conditions.
    - name: Last-modified columns only
      aliases: [updated_at and updated_by, audit columns]
      what: Each row records only who last changed it and when.
      fits: Nobody needs earlier values.
      misfits: Disputes or regulations require the full sequence of changes.
  must_haves:
    - says:
        - We must reconstruct any record as of a past date
        - Previous values must be kept
        - We cannot lose the old values when a row is overwritten
        - Auditors ask what a record looked like on a given day
      cues: [reconstruct, as of, previous value, point in time, point-in-time, past state, old values, looked like]
      fails: [Last-modified columns only]
      depends: [Audit table written by the application, Change data capture to a history store (Debezium)]
    - says:
        - Changes made directly in the database must be captured
        - No write may bypass the audit trail
        - A fix run from a SQL console may not go unrecorded
        - Administrators and batch scripts update the tables without going through our code
      cues: [directly, bypass, manual SQL, outside the application, SQL console, scripts]
      fails: [Audit table written by the application, Last-modified columns only]
      depends: [Event sourcing, Effective-dated (bitemporal) versions]
    - says:
        - Every change must record who made it and why
        - The trail must name the acting user
        - We cannot accept entries that show only a shared database account
        - Each edit has to name the person and their justification
      cues: [who, acting user, actor, reason, justification, attribut]
      fails: [Last-modified columns only]
      depends: [Temporal or trigger-based history tables, Change data capture to a history store (Debezium)]
    - says:
        - Changes must be able to take effect in the past or future
        - We must support backdated corrections
        - We cannot assume that a change applies from the moment it is entered
        - Pay rises are entered now but are valid from last month or next year
      cues: [backdat, retroactive, effective date, take effect, bitemporal, valid from, future-dated]
      fails: [Audit table written by the application, Change data capture to a history store (Debezium), Last-modified columns only]
      depends: [Temporal or trigger-based history tables, Event sourcing]
    - says:
        - The existing tables must remain the source of truth
        - We cannot rewrite how the application reads and saves its records
        - History has to be added to a working CRUD system as it stands
      cues: [existing tables, rewrite, CRUD, retrofit]
      fails: [Event sourcing, Effective-dated (bitemporal) versions]
    - says:
        - History must be written in the same transaction as the change
        - We cannot have a change saved while its audit entry is still on its way
        - If the audit record fails, the update has to fail too
      cues: [same transaction, atomic, synchronous, fail too]
      fails: [Change data capture to a history store (Debezium), Last-modified columns only]
    - says:
        - Auditing must add no writes to the main database
        - The DBAs have refused triggers and extra tables on the primary
        - Write latency is critical, so history is collected outside the transaction
      cues: [no triggers, write latency, write overhead, extra tables]
      fails: [Audit table written by the application, Temporal or trigger-based history tables, Event sourcing, Effective-dated (bitemporal) versions]

- topic: Record deletion
  type: data_model
  asks:
    - Should we soft delete or hard delete records?
    - What happens to the data when a user presses delete and then wants it back?
    - How do we remove an account that other records still refer to?
    - Deletion semantics and the right to erasure
    - People remove projects by accident and beg support to bring them back. How should removing work?
    - Queries keep forgetting deleted_at IS NULL, and removed users block their email address from signing up again. What should we do?
    - A user asks to be forgotten under GDPR, but we must keep their invoices. What do we do with their rows?
    - Removing a product cascaded and wiped out the order lines that mentioned it. What should happen instead?
    - Closing an account only sets a flag, and legal says the personal details must really go. How do we handle that?
  criteria:
    Recoverability: How easily can a mistaken deletion be undone?
    Privacy: How completely is personal data removed?
    Integrity: How well do references and unique constraints stay correct?
    Simplicity: How little must each query know about deleted data?
  options:
    - name: Soft delete
      aliases: [deleted_at column, is_deleted flag, logical delete]
      what: The row stays, marked as deleted, and queries filter it out.
      fits: Deletions are often undone and old references must still resolve.
      misfits: Data must really be erased, or forgotten filters and unique constraints cause bugs.
    - name: Hard delete
      aliases: [physical delete, cascade delete, permanent delete]
      what: The row is removed, and foreign keys cascade or refuse.
      fits: Deleted data has no further value and queries should stay simple.
      misfits: Users expect undo, or other records need the row for their history.
    - name: Move to an archive table
      aliases: [deleted records table, graveyard table]
      what: The row is copied to a separate table as it is removed from the live one.
      fits: Live tables should stay clean while support can occasionally recover a record.
      misfits: Restores are routine, or live records must keep referring to it.
    - name: Trash with timed purge
      aliases: [recycle bin, grace period, soft delete then purge]
      what: The row is hidden for a set period, after which a job removes it for good.
      fits: Users need a chance to undo and the data must eventually go.
      misfits: Erasure must be immediate, or references must last indefinitely.
    - name: Anonymise in place
      aliases: [anonymisation, anonymization, scrub personal data]
      what: Personal fields are overwritten while the row and its references remain.
      fits: Orders and statistics must outlive the person's account.
      misfits: The remaining details could still identify somebody, or undo is needed.
    - name: Crypto-shredding
      aliases: [cryptographic erasure, per-user key deletion]
      what: Each person's data is encrypted with its own key, which is destroyed on deletion.
      fits: The data lies in immutable logs or backups that cannot be rewritten.
      misfits: The fields must be searched, or managing a key for each person is too much.
  must_haves:
    - says:
        - Personal data must be permanently erased on request
        - We must honour the GDPR right to be forgotten
        - We may not keep a person's details once they ask us to remove them
        - Legal says that a hidden row does not count as deleted
      cues: [eras, GDPR, forgotten, permanently, hidden row, CCPA, irreversibl]
      fails: [Soft delete, Move to an archive table]
      depends: [Trash with timed purge, Anonymise in place]
    - says:
        - Users must be able to undo a deletion
        - Deleted items must be restorable
        - We cannot let one mistaken click destroy a customer's work
        - Support has to bring back deleted items for thirty days
      cues: [undo, restor, recover, undelete, bring back, accident, mistake]
      fails: [Hard delete, Anonymise in place, Crypto-shredding]
    - says:
        - Historical records must keep their references
        - Old invoices must still point to the deleted customer
        - Old invoices may not break when their customer or product is removed
        - Past orders still have to link to the account that placed them
      cues: [reference, referential, still point, foreign key, old invoices, past orders, dangling]
      fails: [Hard delete, Move to an archive table, Trash with timed purge]
    - says:
        - Deleted rows must leave the live tables at once
        - We cannot add a deleted filter to every query and unique index
        - Other tools read the tables directly and treat every row as live
      cues: [live tables, every query, unique index, unique constraint]
      fails: [Soft delete, Trash with timed purge, Anonymise in place, Crypto-shredding]
    - says:
        - Erasure must reach backups and immutable logs
        - We cannot rewrite the append-only events that hold personal data
        - A deleted person has to be unreadable in every old backup too
      cues: [backups, immutable, append-only, event log]
      fails: [Soft delete, Hard delete, Move to an archive table, Trash with timed purge, Anonymise in place]

- topic: Data retention and archiving
  type: data_model
  asks:
    - How should we archive and expire old data?
    - Our tables keep growing with years of rows that nobody reads, so what do we do with them?
    - How do we keep records for the legal period and no longer?
    - Data lifecycle policy for hot and cold records
    - Nine tenths of our disk holds rows over two years old that are hardly ever opened. Where should they go?
    - The nightly DELETE of old events runs for hours and bloats the table. How should we clear them out?
    - Regulators require seven years of transactions, but the app only needs ninety days. How do we keep the rest cheaply?
    - Our privacy notice says that records go after twelve months, yet nothing ever removes them. How do we enforce it?
    - Expired tokens and old notifications have piled up since launch, and the storage bill climbs monthly. How do we age them out?
  criteria:
    Storage cost: How cheaply does it hold old data?
    Accessibility: How easily can old records be read when needed?
    Live performance: How well does it keep the working database small and undisturbed?
    Compliance: How precisely can it apply retention periods and holds?
  options:
    - name: Archive to cold object storage (S3 Glacier, Parquet)
      aliases: [Archive to object storage, cold storage, S3 Glacier, export to Parquet]
      what: Old rows are exported to files in cheap storage and removed from the database.
      fits: Records must be kept for years but are seldom read.
      misfits: The application must show or change old records as readily as new ones.
    - name: Scheduled purge job
      aliases: [batch delete, clean-up job, retention job]
      what: A recurring job deletes expired rows in small batches.
      fits: Retention rules vary by record or customer and volumes are moderate.
      misfits: Volumes are so high that deleting causes bloat and replication lag.
    - name: Drop time partitions
      aliases: [partition by date, pg_partman, rolling partitions]
      what: Tables are partitioned by date and the oldest partition is dropped whole.
      fits: Large, append-only tables have one retention period for all rows.
      misfits: Individual rows need different periods or legal holds.
    - name: Archive tables or database
      aliases: [archive database, cold tables, tiered storage]
      what: Old rows move to separate, cheaper tables that can still be queried.
      fits: Staff look up old records regularly and can accept slower answers.
      misfits: Keeping two schemas in step is too much work, or database storage remains too costly.
    - name: Built-in expiry (TTL)
      aliases: [TTL index, DynamoDB TTL, time to live]
      what: The store removes each item some time after its expiry date.
      fits: Records are transient and the store supports expiry itself.
      misfits: Deletion must be punctual, approved or preceded by archiving.
    - name: Keep everything in place
      aliases: [retain indefinitely, no archiving]
      what: All records stay in the live tables.
      fits: Growth is slow and no rule requires deletion.
      misfits: Privacy law limits retention, or size is slowing queries and restores.
  must_haves:
    - says:
        - Data must be deleted when its retention period ends
        - We may not keep personal data longer than necessary
        - We may not hold personal records beyond the period in our privacy notice
        - The regulator requires destruction after a fixed number of years
      cues: [must be deleted, longer than, purged, GDPR, storage limitation, destruction, privacy notice]
      fails: [Keep everything in place]
      depends: [Archive tables or database, 'Archive to cold object storage (S3 Glacier, Parquet)']
    - says:
        - Old records must stay queryable from the application
        - Users must open their full history instantly
        - We cannot make users wait for a restore to see an old order
        - Customers browse ten years of statements on the same screen as new ones
      cues: [queryable, full history, instantly, searchable, accessible, same screen, stay online]
      fails: [Scheduled purge job, Drop time partitions, Built-in expiry (TTL)]
      depends: ['Archive to cold object storage (S3 Glacier, Parquet)']
    - says:
        - Individual records under legal hold must be exempt
        - Retention periods must differ by customer
        - We may not destroy anything connected to an open dispute
        - Lawyers can freeze particular accounts while the rest expires
      cues: [legal hold, litigation, exempt, by customer, per customer, per tenant, dispute, freeze, investigation]
      fails: [Drop time partitions]
      depends: [Built-in expiry (TTL), 'Archive to cold object storage (S3 Glacier, Parquet)']
    - says:
        - Old records must be kept for a statutory period after leaving the live tables
        - We may not throw away any transaction, however old
        - Auditors can ask for records from seven years ago
      cues: [statutory, seven years, throw away, must be kept, must be retained]
      fails: [Scheduled purge job, Built-in expiry (TTL)]
      depends: [Drop time partitions]
    - says:
        - Old records must remain editable in ordinary transactions
        - We cannot freeze history into read-only files
        - Closed cases are reopened and amended years later
      cues: [editable, reopen, amend, read-only files]
      fails: ['Archive to cold object storage (S3 Glacier, Parquet)', Scheduled purge job, Drop time partitions, Built-in expiry (TTL)]
      depends: [Archive tables or database]
    - says:
        - Old data must leave database storage altogether
        - We cannot keep paying database prices for rows that nobody reads
        - The database bill and its disks have to stop growing
      cues: [database storage, database bill, stop growing, storage cost]
      fails: [Keep everything in place, Archive tables or database]

- topic: Data ownership between services
  type: data_model
  asks:
    - Should each microservice own its database, or may they share one?
    - Several teams read and write the same tables and keep breaking each other, so who should own what?
    - How does one service get at data that belongs to another?
    - Data boundaries and source of truth across services
    - We split the monolith, but every service still logs in to the same schema. Should we pull the tables apart?
    - Billing joins directly to the orders team's tables, so they cannot change a column. How should billing get that data?
    - Three systems each edit their own customer address, and they disagree. Which should be the master?
    - Shipping calls the catalogue service for every product name and fails when it is down. Should it hold its own copy?
    - Four applications write to the users table, and nobody knows which one put in the bad rows. Who should be allowed to write?
  criteria:
    Autonomy: How freely can a team change its schema and release?
    Consistency: How easily does related data stay correct across services?
    Resilience: How well does a service work when another is down?
    Simplicity: How little infrastructure and synchronisation does it need?
  options:
    - name: Database per service
      aliases: [private database, access through APIs]
      what: Each service has a private database, and others ask its API for the data.
      fits: Teams release independently and their domains are clearly divided.
      misfits: Many operations need joins or transactions across services.
    - name: Shared database
      aliases: [integration database, common database]
      what: Several services read and write the same tables.
      fits: One small team owns everything and needs joins and transactions.
      misfits: Several teams must coordinate each schema change and nobody owns the rules.
    - name: Schema per service in one database
      aliases: [schema per service, private tables, schema per module]
      what: Services share a server, but permissions confine each to its own schema.
      fits: Clear ownership is wanted without the cost of many servers.
      misfits: Services need different engines, or must not share load and outages.
    - name: Event-carried state transfer (local copies)
      aliases: [Local copies fed by events, event-carried state transfer, replicated reference data]
      what: The owner publishes changes, and other services keep read-only copies of what they need.
      fits: Readers must be fast and keep working when the owner is down.
      misfits: Decisions need the current value, or copies of sensitive data must not spread.
    - name: Owner publishes read-only views
      aliases: [database views as contract, single writer with shared reads]
      what: One service writes the tables and offers stable views for others to query.
      fits: Consumers need SQL joins, or a shared database is being untangled gradually.
      misfits: Readers' queries could overload the owner, or it wants to change engine.
    - name: Central master data service
      aliases: [master data management, MDM, golden record]
      what: One dedicated system holds shared entities such as customers for all the others.
      fits: Many systems hold conflicting versions of the same core records.
      misfits: It would become a bottleneck for every team's changes and requests.
  must_haves:
    - says:
        - Teams must change their schemas and deploy independently
        - No service may touch another's tables
        - No service may read or write tables that belong to another
        - Each team alters its own tables and releases without asking anybody
      cues: [independent, autonom, another's tables, coupling, own tables, lockstep]
      fails: [Shared database]
      depends: [Owner publishes read-only views, Central master data service]
    - says:
        - Updates across services must be in one ACID transaction
        - Cross-service writes must be atomic
        - We cannot use sagas or compensation for orders and payments
        - Changes made by two services have to commit together or not at all
      cues: [ACID, atomic, transaction, commit together, compensat]
      fails: [Database per service, Event-carried state transfer (local copies), Central master data service, Owner publishes read-only views]
      depends: [Schema per service in one database]
    - says:
        - One database outage must not stop every service
        - There must be no shared single point of failure
        - One team's runaway query may not take the other services down
        - Checkout has to keep running when the catalogue's database fails
      cues: [outage, single point, blast radius, is down, runaway, fault isolation]
      fails: [Shared database, Schema per service in one database, Owner publishes read-only views]
      depends: [Central master data service]
    - says:
        - Readers must always get the current value
        - Eventual consistency is not acceptable
        - We cannot make decisions on a copy that may be seconds behind
        - Credit checks have to use the live balance
      cues: [current value, eventual, stale, strongly consistent, seconds behind, out of date, live balance]
      fails: [Event-carried state transfer (local copies)]
    - says:
        - We must run only one database server
        - We cannot pay for or operate an instance for each service
        - The platform team provides a single database and will not add more
      cues: [only one database, single database, one instance, instance for each]
      fails: [Database per service]
      depends: [Event-carried state transfer (local copies), Central master data service]
    - says:
        - Each service must be free to choose its own kind of database
        - We cannot force every team on to the same engine
        - One service needs a document store and another a relational one
      cues: [polyglot, same engine, different engines, own kind]
      fails: [Shared database, Schema per service in one database, Owner publishes read-only views]
