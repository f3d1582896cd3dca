- topic: Data platform architecture
  type: architecture_style
  asks:
    - Should our analytics platform be a data warehouse, a data lake, a lakehouse or a data mesh?
    - Company data is scattered over many systems and reports disagree; how should we bring it together?
    - Target architecture for the enterprise data platform
    - Should analytical data be centralised or owned by each domain?
    - Finance and marketing bring different revenue figures to each meeting, each stitched together in Excel from separate exports. Where should the numbers come from?
    - Analysts run heavy SQL against production and cannot join it to CRM or billing data. What should we set up for them?
    - We dumped years of CSV and Parquet files into S3 and nobody can find or trust anything. How should analytics be organised?
    - Every department waits months for the one central data team to add its datasets. Should we organise things differently?
    - Data scientists want raw files, BI users want clean tables, and we pay to keep both in separate places. What overall design serves them?
  criteria:
    Trustworthy data: How well does it keep data consistent, governed and findable?
    Workload range: How well does it serve reporting, exploration and machine learning together?
    Cost: How cheaply does it store and process our volume?
    Team fit: How well can our present people build and run it?
  options:
    - name: Data warehouse (Snowflake or BigQuery)
      aliases: [Central data warehouse, data warehouse, enterprise data warehouse, EDW, DWH]
      what: One team loads and models data from all sources in an analytical SQL database.
      fits: Data is mostly structured and the main need is consistent reporting.
      misfits: Much data is unstructured, or the central team becomes a queue for every change.
    - name: Lakehouse (Delta Lake or Iceberg)
      aliases: [Lakehouse, data lakehouse, medallion architecture, Delta Lake, Apache Iceberg]
      what: Open table formats add transactions and schemas to files in object storage, shared by several engines.
      fits: Reporting and machine learning need the same large data without copies or lock-in.
      misfits: Data is modest and the team lacks engineers for catalogues, compaction and tuning.
    - name: Data lake on object storage
      aliases: [Data lake, raw data lake, schema on read]
      what: Raw files of any kind are kept in object storage and interpreted when read.
      fits: Large, varied data must be kept cheaply for uses that are not yet known.
      misfits: Analysts need reliable, fast tables, or rows must be updated and deleted.
    - name: Data mesh
      aliases: [domain-owned data products, decentralised data ownership]
      what: Domain teams publish their own data products on a shared platform under common rules.
      fits: A large organisation has many capable domain teams and an overloaded central one.
      misfits: The company is small, or domains have neither the skills nor the incentive to own data.
    - name: Data virtualisation
      aliases: [data virtualization, data fabric, federated queries, Trino, Denodo]
      what: A query layer joins data where it already lives, without copying it.
      fits: Sources cannot be moved and questions across them are occasional.
      misfits: Heavy queries would load operational systems, or history that they overwrite is needed.
    - name: Reporting on a read replica
      aliases: [read replica, reporting replica]
      what: Reports query a copy of the application's own database.
      fits: There is one main source, little data and no data team.
      misfits: Several sources must be joined, or large scans are too slow on the operational schema.
  must_haves:
    - says:
        - It must hold unstructured data such as images and documents
        - Raw files of any format are kept for machine learning
        - We cannot restrict the platform to rows and columns
        - Data scientists train on scans, call recordings and PDFs
      cues: [unstructured, images, raw files, video, audio, PDF, recordings]
      fails: [Data virtualisation, Reporting on a read replica]
      depends: [Data warehouse (Snowflake or BigQuery), Data mesh]
    - says:
        - Analytical tables support transactional updates and deletes
        - We need ACID guarantees on analytical data
        - We cannot rewrite whole partitions to remove one customer
        - Late corrections are merged into tables while analysts query them
      cues: [ACID, transaction, upsert, deletes, row-level, corrections, merged]
      fails: [Data lake on object storage]
      depends: [Data virtualisation, Data mesh]
    - says:
        - Data from many source systems can be joined
        - Reports must combine several sources
        - Reports cannot be limited to one application's database
        - Finance needs CRM, billing and product data in the same query
      cues: [sources, source systems, combine, joined, same query]
      fails: [Reporting on a read replica]
    - says:
        - One small team must be able to run it
        - Domain teams have no data engineers
        - Product teams have refused to own pipelines or data sets
        - Two analysts look after all of our data
      cues: [small team, data engineer, one team, one person, two analysts, own pipelines]
      fails: [Data mesh]
      depends: [Lakehouse (Delta Lake or Iceberg), Data lake on object storage]
    - says:
        - Data is stored in open formats that any engine can read
        - We cannot lock our tables inside one engine's storage
        - Spark and Trino read the same Parquet files in our own buckets
      cues: [open format, Parquet, own bucket, any engine]
      fails: [Data warehouse (Snowflake or BigQuery), Reporting on a read replica]
      depends: [Data virtualisation, Data mesh]
    - says:
        - It must need nothing beyond SQL skills
        - We have nobody who can run Spark or tune files in object storage
        - The people who will maintain it know only SQL
      cues: [only SQL, SQL skills, run Spark, compaction]
      fails: [Data lake on object storage]
      depends: [Lakehouse (Delta Lake or Iceberg), Data mesh]
    - says:
        - There must be no file storage layer or table catalogue to maintain
        - We cannot take on buckets, a metastore and a separate query engine
        - Storage and queries come as one database product
      cues: [metastore, storage layer, separate query engine, one database]
      fails: [Lakehouse (Delta Lake or Iceberg), Data lake on object storage]
      depends: [Data mesh, Data virtualisation]
    - says:
        - Each domain team owns and publishes its own data
        - We cannot route every new data set through one central team
        - Business units are separately accountable for their data products
      cues: [domain team, central team, data product, business unit]
      fails: [Data warehouse (Snowflake or BigQuery)]
      depends: [Lakehouse (Delta Lake or Iceberg), Data lake on object storage, Reporting on a read replica]

- topic: Batch or stream processing
  type: architecture_style
  asks:
    - Should the pipeline process data in batches or as a stream?
    - The figures are a day old by the time people see them; how do we make them fresher?
    - Lambda or Kappa architecture for data processing
    - Do we need real-time processing or is a nightly run enough?
    - The overnight ETL now runs until lunchtime, and managers want to see today's sales today. How should we process the data?
    - We only spot suspicious activity the next morning when the job has finished, by which time it is too late. Should we compute continuously?
    - Every hour we recompute all the totals from scratch although only a few rows are new. Is there a better way to keep them current?
    - We run Flink around the clock for a report that people open once a day. Would a periodic run do?
    - We maintain the same aggregations twice, in a nightly job and a live one, and they disagree. Which should we keep?
  criteria:
    Freshness: How soon after an event is its result available?
    Correctness: How easily does it handle late data and recompute after a bug?
    Simplicity: How easy is it to build, test and operate?
    Cost: How little compute does it need for our volume?
  options:
    - name: Scheduled batch processing
      aliases: [batch processing, nightly batch, batch ETL]
      what: Jobs process a bounded set of accumulated data on a timetable.
      fits: Results may be hours old, and simple reruns and low cost matter.
      misfits: Decisions lose their value within seconds or minutes.
    - name: Stream processing (Flink or Kafka Streams)
      aliases: [Stream processing, Kappa architecture, real-time streaming, event stream processing]
      what: A continuously running job updates results as each event arrives, and replays the log to recompute.
      fits: Fraud checks, alerts or live features must react within about a second.
      misfits: Nobody needs that freshness, and state, late events and constant operation would strain the team.
    - name: Micro-batching (Spark Structured Streaming)
      aliases: [Micro-batching, micro-batch, incremental batch, Spark Structured Streaming]
      what: Small batches of new data are processed every few seconds or minutes.
      fits: Nearly current results suffice and the team already knows batch tools.
      misfits: Each event needs a sub-second reaction, or many small writes burden the store.
    - name: Lambda architecture
      aliases: [batch and speed layers, hybrid batch and streaming]
      what: A streaming path gives quick provisional results that a batch path later replaces.
      fits: Live estimates and exact, reconciled figures are both required.
      misfits: The team cannot keep the same logic correct in two systems.
    - name: Incremental materialised views
      aliases: [streaming database, incremental view maintenance, RisingWave]
      what: A database keeps the results of SQL queries current as their inputs change.
      fits: The logic is joins and aggregates, and the team prefers SQL to stream programming.
      misfits: Processing is procedural, calls other systems or builds very large join state.
  must_haves:
    - says:
        - Results are available within a second of the event
        - We need sub-second real-time reactions
        - We cannot wait for the next run to flag a fraudulent payment
        - Each reading triggers its alert the instant that it arrives
      cues: [sub-second, within a second, real-time, real time, millisecond, instant, next run]
      fails: [Scheduled batch processing, Micro-batching (Spark Structured Streaming)]
      depends: [Incremental materialised views]
    - says:
        - Processing logic is written only once
        - We will not maintain two pipelines
        - We cannot maintain a batch and a streaming version of every calculation
        - Live and historical figures come from the same code
      cues: [two pipelines, only once, single pipeline, duplicate logic, two code, same code]
      fails: [Lambda architecture]
    - says:
        - No compute runs between loads
        - We cannot operate an always-on cluster
        - Finance has refused to pay for a cluster running around the clock
        - Machines start for the nightly load and shut down afterwards
      cues: [always-on, always on, between loads, idle, scale to zero, around the clock, 24/7]
      fails: [Stream processing (Flink or Kafka Streams), Lambda architecture]
      depends: [Micro-batching (Spark Structured Streaming), Incremental materialised views]
    - says:
        - Results must be no more than a few minutes old
        - We cannot show yesterday's figures on the dashboard
        - Stock levels are refreshed every five minutes
      cues: [minutes, yesterday, overnight]
      fails: [Scheduled batch processing]
    - says:
        - The team must not have to run streaming infrastructure
        - We have nobody to be on call for stateful streaming jobs
        - Our skills are SQL and a scheduler
      cues: [streaming infrastructure, on call, stateful, scheduler]
      fails: [Stream processing (Flink or Kafka Streams), Lambda architecture]
      depends: [Micro-batching (Spark Structured Streaming), Incremental materialised views]

- topic: Offline synchronisation
  type: architecture_style
  asks:
    - How should the app work offline and synchronise with the server?
    - Field workers lose signal for hours; how do we keep what they enter and send it later?
    - Offline-first data sync strategy for mobile clients
    - How do we reconcile changes made on a device while it was disconnected?
    - Staff fill in forms on tablets in basements, and lose everything when they press save without reception. How should the app cope?
    - Our mobile app shows only a spinner on trains and planes, yet people want to keep working. What should we build?
    - When a phone comes back online, its stale SQLite copy overwrites what the office changed meanwhile. How should the two be merged?
    - The tills stop whenever the shop's internet drops, and staff write on paper to key in later. How can they carry on and catch up?
    - We stash unsent edits in localStorage until the connection returns, and some go missing. What is the proper approach?
  criteria:
    Offline ability: How much can users do without a connection?
    Conflict handling: How well does it keep everyone's changes when they clash?
    Effort: How little synchronisation code must we write and maintain?
    Backend fit: How well does it work with our existing API, database and permissions?
  options:
    - name: Offline mutation queue replayed to the API
      aliases: [Local queue of changes replayed to the API, offline mutation queue, client outbox, background sync, store and forward]
      what: The device records each action and sends it to the ordinary API when the connection returns.
      fits: Users mostly add their own records and the server must validate each action.
      misfits: Long offline sessions edit shared data, so many queued actions are rejected.
    - name: Sync engine (PowerSync or Couchbase Lite)
      aliases: [sync engine, PowerSync, Couchbase Lite, PouchDB, RxDB]
      what: A ready-made engine replicates each user's share of the server's data to a local database and uploads changes.
      fits: The whole app must work offline and the backend is one that the engine supports.
      misfits: Permissions are hard to express as sync rules, or depending on the engine is too risky.
    - name: Custom delta sync with last write wins
      aliases: [delta sync, last write wins, LWW, timestamp-based sync]
      what: Device and server exchange records changed since a checkpoint, and the newer version prevails.
      fits: Records usually have one editor and the team wants full control of the protocol.
      misfits: Several people edit the same record, and overwritten changes would matter.
    - name: Local-first with CRDTs (Yjs or Automerge)
      aliases: [Local-first with CRDTs, CRDT, CRDTs, local-first, Automerge, Yjs]
      what: Each device holds data structures that merge concurrent changes automatically in any order.
      fits: People edit shared documents offline for long periods, possibly without a server.
      misfits: A server must enforce rules such as stock limits or uniqueness.
    - name: Read-only offline cache
      aliases: [offline cache, cached reads, service worker cache]
      what: The device shows data fetched earlier and allows changes only when connected.
      fits: Users need only to look things up during short gaps in coverage.
      misfits: Work must be recorded where there is no connection.
  must_haves:
    - says:
        - Users can create and edit data while offline
        - Writes must work without a connection
        - Inspectors cannot wait for coverage before filling in a report
        - Engineers record their work underground for a whole shift
      cues: [while offline, offline edit, offline write, without a connection, no signal, coverage, underground]
      fails: [Read-only offline cache]
    - says:
        - Concurrent edits are never silently overwritten
        - No change may be lost in a conflict
        - One nurse's notes may not replace another's when both tablets sync
        - If two people change the same record, both changes are kept
      cues: [overwrit, conflict, lost, merge, same record]
      fails: [Custom delta sync with last write wins]
      depends: [Offline mutation queue replayed to the API, Sync engine (PowerSync or Couchbase Lite)]
    - says:
        - The server validates and can reject every change
        - The backend remains authoritative
        - A device may not have the final say on stock or bookings
        - The backend approves each update against business rules before it counts
      cues: [authoritative, reject, validat, source of truth, final say, approves]
      fails: [Local-first with CRDTs (Yjs or Automerge)]
      depends: [Sync engine (PowerSync or Couchbase Lite)]
    - says:
        - Devices sync directly with each other without a server
        - Peer-to-peer sync is required
        - We cannot rely on any backend being reachable on site
        - Tablets exchange updates over Bluetooth or the local network
      cues: [peer, P2P, without a server, device to device, Bluetooth, mesh]
      fails: [Offline mutation queue replayed to the API, Custom delta sync with last write wins, Read-only offline cache]
      depends: [Sync engine (PowerSync or Couchbase Lite)]
    - says:
        - All synchronisation goes through our existing API
        - We cannot add a sync server or let one read our database
        - The backend is a fixed set of REST endpoints owned by another team
      cues: [existing API, sync server, REST endpoints, backend change]
      fails: [Sync engine (PowerSync or Couchbase Lite), Local-first with CRDTs (Yjs or Automerge)]
      depends: [Custom delta sync with last write wins]

- topic: Collaborative editing
  type: architecture_style
  asks:
    - Should real-time collaborative editing use CRDTs or operational transformation?
    - How can several people type in the same document at once, as in Google Docs?
    - Multiplayer editing model for the shared canvas
    - How do we merge simultaneous edits to a shared document or whiteboard?
    - When two people type in the same note, the text jumps and one person's sentences vanish. How do we combine their keystrokes?
    - Users want to see each other's cursors and drag shapes on one board together, like Figma. What should that be built on?
    - Only one person can have a page open for editing, so colleagues queue and ask each other to close it. How can they write together?
    - We broadcast the whole ProseMirror document on every keystroke and participants end up with different text. How do we make them converge?
    - Teams leave our product for Google Sheets whenever several of them need to fill in the grid at once. How do we support that?
  criteria:
    Merge quality: How well does the result preserve what each person meant?
    Responsiveness: How immediate do local and remote edits feel?
    Effort: How easily does it integrate with our editor and backend?
    Footprint: How little memory and storage do long-lived documents need?
  options:
    - name: CRDTs (Yjs or Automerge)
      aliases: [CRDT, CRDTs, Yjs, Automerge, Loro, conflict-free replicated data types]
      what: Replicas apply edits in any order and converge without a central arbiter.
      fits: Text or structured documents are edited together, sometimes offline, in an editor with existing bindings.
      misfits: The server must veto individual edits, or accumulated metadata makes documents too heavy.
    - name: Operational transformation (ShareDB)
      aliases: [Operational transformation, OT, operational transform, ShareDB]
      what: A central server orders edits and adjusts each for those made concurrently.
      fits: Users are online, and the server should hold a compact, authoritative history of the text.
      misfits: People work offline for long, or custom content needs new transformation rules.
    - name: Server-ordered last write wins per property
      aliases: [last write wins, property-level merging, server-authoritative updates]
      what: Clients send changes to single properties, and the last to reach the server prevails.
      fits: Documents are shapes, cards or cells that people rarely change at the same instant.
      misfits: Two people type in the same passage of text.
    - name: Hosted collaboration service (Liveblocks)
      aliases: [Liveblocks, Tiptap Cloud]
      what: A provider runs the shared document state, connections and presence behind a client library.
      fits: Collaboration must ship quickly and the team does not want to run stateful connections.
      misfits: Content cannot go to a third party, or usage fees would grow too large.
      hosting: managed
    - name: Document or section locking
      aliases: [check-out and check-in, exclusive editing, edit locks]
      what: One person at a time holds the right to edit while the others watch.
      fits: Simultaneous editing is rare or the content cannot be merged.
      misfits: People expect to work on the same part together.
  must_haves:
    - says:
        - Several people can type in the same paragraph at once
        - Simultaneous text edits merge character by character
        - Nobody may be locked out while a colleague is writing
        - Two authors edit one sentence together and both keep their keystrokes
      cues: [same paragraph, simultaneous, character, same text, same time, keystroke, locked out]
      fails: [Server-ordered last write wins per property, Document or section locking]
    - says:
        - Edits made offline merge on reconnection
        - People can keep editing while disconnected
        - Writers cannot lose what they typed on a flight
        - People work for days with no network and then sync their drafts
      cues: [offline, disconnected, reconnect, no network, flight]
      fails: [Document or section locking]
      depends: [Operational transformation (ShareDB), Server-ordered last write wins per property, Hosted collaboration service (Liveblocks)]
    - says:
        - Documents are end-to-end encrypted
        - The server must not be able to read the content
        - Our servers may never see the text of a document
        - Only the participants hold the keys to the content
      cues: [encrypt, E2EE, zero-knowledge, read the content, plaintext, hold the keys]
      fails: [Hosted collaboration service (Liveblocks)]
      depends: [Operational transformation (ShareDB), CRDTs (Yjs or Automerge), Server-ordered last write wins per property]
    - says:
        - The server must approve or reject each edit
        - Clients may not merge changes that the backend has not checked
        - Permissions on each field are enforced centrally before an edit applies
      cues: [approve, reject, veto, authoritative, enforced centrally]
      depends: [CRDTs (Yjs or Automerge), Hosted collaboration service (Liveblocks)]
    - says:
        - Editing must work with no central server
        - We cannot depend on a backend to order the edits
        - Peers exchange their changes directly with each other
      cues: [central server, peer, P2P, decentrali]
      fails: [Operational transformation (ShareDB), Server-ordered last write wins per property, Hosted collaboration service (Liveblocks), Document or section locking]
    - says:
        - Changes must never be merged automatically
        - Compliance has refused to let two people alter a clause at once
        - Exactly one named author holds a document at a time
      cues: [merged automatically, automatic merg, one named, one editor, exclusive]
      fails: [CRDTs (Yjs or Automerge), Operational transformation (ShareDB), Server-ordered last write wins per property]
      depends: [Hosted collaboration service (Liveblocks)]

- topic: Keeping data in sync between systems
  type: integration_pattern
  asks:
    - How should data be replicated continuously from one system to another?
    - The search index and the CRM keep drifting away from the main database; how do we keep the copies up to date?
    - Change data capture versus polling for data synchronisation
    - How does a service get a current copy of records that another system owns?
    - Our code writes to Postgres and then Elasticsearch, and deleted products still turn up in search. How should the copy be fed?
    - A script selects rows by updated_at every five minutes to refresh another system, but it misses deletes. What should replace it?
    - A customer changes their address in our app and billing shows the old one for days. How do we keep the two matching?
    - We re-export entire tables every night to refresh a downstream copy, although hardly any rows change. How do we send only the differences?
    - Three services each hold their own copy of the product list, and somebody fixes the mismatches by hand. How should changes propagate?
  criteria:
    Freshness: How soon does a change appear in the other system?
    Completeness: How surely does every change arrive, including deletions?
    Loose coupling: How little does the target depend on the source's internals?
    Operability: How easy is it to run, repair and reload?
  options:
    - name: Change data capture (Debezium)
      aliases: [Change data capture, CDC, Debezium, log-based replication, logical replication]
      what: A connector reads the source database's transaction log and streams every row change.
      fits: Copies must be fresh and complete without changing the source application.
      misfits: The log is inaccessible, or consumers should not depend on internal tables.
    - name: Domain events from the source
      aliases: [event-driven sync, domain events, integration events]
      what: The owning application publishes business events from which others update their copies.
      fits: We control the source and want a stable contract for many consumers.
      misfits: The source cannot be changed, or some writes bypass the application.
    - name: Scheduled batch ETL
      aliases: [Scheduled batch copy, batch ETL, nightly sync, full refresh, periodic export]
      what: A job regularly extracts the whole data set and reloads or reconciles the target.
      fits: Data may be hours old and a simple, self-correcting process is valued.
      misfits: Changes must show quickly, or the data is too large to copy each time.
    - name: Incremental polling
      aliases: [polling for changes, timestamp polling, high-water mark]
      what: The target repeatedly asks for records modified since its last checkpoint.
      fits: The source offers only an API or queries, and a short delay is acceptable.
      misfits: Hard deletions and late commits must be caught, or polling exhausts rate limits.
    - name: Dual writes from the application
      aliases: [dual write, dual writes, write to both]
      what: The application writes to both systems while it handles each change.
      fits: The copy is non-critical and a later reconciliation repairs differences.
      misfits: A failure or race between the two writes would leave lasting disagreement.
      is_pitfall: true
    - name: Query the source on demand
      aliases: [live lookup, no replication, call the owning service]
      what: No copy is kept, and the consumer calls the owner whenever it needs the data.
      fits: Reads are few and must always be current.
      misfits: The consumer must search or join the data, or survive the owner's outages.
  must_haves:
    - says:
        - Changes appear in the target within seconds
        - Synchronisation must be near real time
        - We cannot wait for an overnight job to update prices
        - An edit in the CRM shows up downstream almost at once
      cues: [seconds, real time, real-time, immediately, overnight]
      fails: [Scheduled batch ETL]
      depends: [Incremental polling]
    - says:
        - The source application cannot be changed
        - No code changes are allowed in the source system
        - The owning team has refused to add any publishing code
        - The source is a closed vendor package
      cues: [cannot be changed, code change, modif, untouched, vendor package, publishing code]
      fails: [Domain events from the source, Dual writes from the application]
    - says:
        - We have no access to the source database
        - The source is reachable only through its API
        - The DBAs have refused to open the binlog or a replication slot
        - The source is a SaaS product that offers nothing but its API
      cues: [no access, database access, only through, API only, transaction log, binlog, replication slot, WAL]
      fails: [Change data capture (Debezium)]
    - says:
        - No change or deletion may be missed
        - The copies must never diverge permanently
        - The two systems may never end up disagreeing after a crash
        - Every insert, update and removed row reaches the copy
      cues: [missed, deletion, deletes, diverge, drift, disagree, removed row]
      fails: [Dual writes from the application]
      depends: [Incremental polling, Domain events from the source]
    - says:
        - The consumer keeps working when the source is down
        - Reads must survive an outage of the owning system
        - We cannot fail our requests whenever the ERP is being patched
        - Lookups are served locally even if the upstream system is offline
      cues: [is down, outage, unavailable, offline]
      fails: [Query the source on demand]
    - says:
        - The source must not be loaded with repeated queries
        - The DBAs have refused polling or table scans on production
        - The primary has no spare capacity for extraction queries
      cues: [polling, table scan, spare capacity, repeated queries, load on]
      fails: [Incremental polling, Query the source on demand]
      depends: [Scheduled batch ETL]
    - says:
        - Consumers must not depend on the source's internal tables
        - We cannot let a column rename break other teams
        - Only a published, versioned contract leaves the service
      cues: [internal tables, internal schema, column rename, contract]
      depends: [Change data capture (Debezium), Scheduled batch ETL, Incremental polling]

- topic: Migrating data to a new store
  type: integration_pattern
  asks:
    - How should we migrate existing data from the old database to the new one?
    - How do we move all our live records to a different database without taking the site down?
    - Data migration and cutover strategy
    - Do we switch databases in a maintenance window or run both for a while?
    - We are leaving MySQL for Postgres, but dump and restore takes fourteen hours and we are allowed ten minutes. How do we get across?
    - The new database is ready, but users write to the old one day and night. How do we switch without losing anything?
    - We must move a billion MongoDB documents into tables and be able to go back if it goes wrong. What is the plan?
    - The Oracle licence ends in June and hundreds of customers' records have to be moved off it. All in one weekend, or gradually?
    - In rehearsal, rows changed while our one-off copy script ran and the counts did not match. How should we do the real move?
  criteria:
    Availability: How little downtime do users see?
    Safety: How well can we verify the data and go back?
    Effort: How little temporary code and tooling does it need?
    Duration: How soon can the old store be turned off?
  options:
    - name: Offline dump and restore
      aliases: [maintenance window, big-bang migration, export and import, dump and restore]
      what: Writes stop, all data is copied and checked, and the application restarts on the new store.
      fits: The data copies within a downtime that the business accepts.
      misfits: The service must stay up, or going back after new writes must be possible.
    - name: CDC or logical replication, then cutover
      aliases: [Replication then cutover, change data capture, CDC, logical replication, AWS DMS, database migration service]
      what: A snapshot is loaded and later changes are streamed until a brief switch of connections.
      fits: The data is large, the models are similar and only a moment's pause is allowed.
      misfits: The source has no usable change log, or the data must be heavily remodelled.
    - name: Dual write with backfill
      aliases: [dual write, dual writes, parallel run, shadow reads]
      what: The application writes to both stores while history is copied, then reads move over gradually.
      fits: The model or engine changes and results must be compared under real traffic.
      misfits: Many applications write to the data, or the team cannot handle partial failures and reconciliation.
    - name: Phased migration by tenant
      aliases: [tenant by tenant, migration in waves, cohort migration]
      what: Groups of customers move one at a time, with a router recording where each lives.
      fits: Data divides cleanly by customer and early waves can expose problems.
      misfits: Records are shared between customers, or queries span them all.
    - name: Lazy migration on access
      aliases: [migrate on read, just-in-time migration, trickle migration]
      what: Each record is moved the first time that it is needed.
      fits: Records are independent and fetched by key, and many are never used again.
      misfits: Queries need the whole data set, or the old store must close by a deadline.
  must_haves:
    - says:
        - The migration needs no downtime
        - We cannot have a maintenance window
        - The business has refused to close the site for a weekend
        - Orders keep arriving around the clock during the move
      cues: [downtime, maintenance window, stay up, outage, around the clock, weekend]
      fails: [Offline dump and restore]
      depends: ['CDC or logical replication, then cutover', Phased migration by tenant]
    - says:
        - We can roll back after cutover without losing writes
        - The old database stays current as a fallback
        - The switch may not be a one-way door
        - The old database stays current so that we can return to it
      cues: [roll back, rollback, fallback, revert, reversible, one-way, switch back]
      fails: [Offline dump and restore, Lazy migration on access]
      depends: ['CDC or logical replication, then cutover', Phased migration by tenant]
    - says:
        - No temporary migration logic goes into the application
        - Application code cannot be changed for the move
        - We cannot alter the applications that write to it
        - The move is done entirely at the database level
      cues: [application code, code change, migration logic, modif, database level]
      fails: [Dual write with backfill, Lazy migration on access]
      depends: [Phased migration by tenant]
    - says:
        - The old store must be switched off by a fixed date
        - All records must have moved before the deadline
        - We cannot keep the legacy server beyond the end of its contract
        - Every record has to be out before the data centre closes in June
      cues: [deadline, fixed date, switched off, decommission, contract, closes]
      depends: [Lazy migration on access]
    - says:
        - It must work without reading the source's change log
        - The provider has refused to enable logical replication or the binlog
        - The old database offers exports but no replication feed
      cues: [change log, binlog, logical replication, replication feed, transaction log]
      fails: ['CDC or logical replication, then cutover']
    - says:
        - All customers must switch over at the same moment
        - We cannot have some accounts in the old database and some in the new
        - Records are shared between tenants and queries span them all
      cues: [same moment, all at once, some accounts, shared between]
      fails: [Phased migration by tenant, Lazy migration on access]

- topic: Exchanging data with partners and legacy systems
  type: integration_pattern
  asks:
    - How should we exchange data with an external partner or a legacy system?
    - Our suppliers run old software and need to send us orders and stock lists; how do they get them to us?
    - B2B integration by file transfer, API or EDI
    - What interface do we agree with the bank or ERP for regular data feeds?
    - Suppliers email us spreadsheets and somebody retypes them each morning. How should they send us the data?
    - A large customer insists on X12 or EDIFACT purchase orders, while we only speak JSON. How do we connect with them?
    - The other company drops a CSV on an FTP server each night, and it is often late or half written. What should we agree instead?
    - The old accounting package has no API, only screens and a database that the vendor tells us not to touch. How do we get records in and out?
    - Staff download statements from the bank's portal and upload payment files by hand. How should our system hand these over?
  criteria:
    Partner fit: How easily can the other side support it with what they have?
    Timeliness: How quickly does data arrive and get acknowledged?
    Error handling: How easily are rejected or missing records found and corrected?
    Upkeep: How little work is each additional partner?
  options:
    - name: REST API integration
      aliases: [REST API, HTTP API, partner API]
      what: One side calls the other's documented web endpoints and gets an answer for each request.
      fits: Both sides have developers and need prompt, record-by-record validation.
      misfits: The other system cannot make or take web calls, or transfers are huge.
    - name: Batch file transfer over SFTP
      aliases: [SFTP, file drop, CSV files, managed file transfer, flat files]
      what: Files in an agreed layout are left in a shared location and collected on a schedule.
      fits: Volumes are large, delay is acceptable and the other side is old or conservative.
      misfits: Answers are needed at once, or partial and duplicate files cause costly repairs.
    - name: Message queue bridge
      aliases: [shared message queue, IBM MQ, asynchronous messaging]
      what: The two sides exchange messages through durable queues that both can reach.
      fits: Transactions flow continuously and must survive either side being down.
      misfits: Partners will not adopt a broker's client or open the network for it.
    - name: EDI (X12 or EDIFACT)
      aliases: [EDI, electronic data interchange, EDIFACT, X12, AS2]
      what: Standard business documents travel with receipts, directly or through a trading network.
      fits: Retail, logistics or healthcare partners already require it.
      misfits: The data matches no standard document, or specialist mapping costs too much.
    - name: Direct database access
      aliases: [shared database, database link, staging tables, ODBC]
      what: One side reads or writes agreed tables or views in the other's database.
      fits: An internal legacy system has no other interface and rarely changes.
      misfits: The other party is external, or schema changes and bypassed rules would cause damage.
      is_pitfall: true
    - name: SOAP web services
      aliases: [SOAP, WSDL]
      what: XML operations are called according to a formal service description.
      fits: The enterprise or government system already offers them or requires signed messages.
      misfits: Neither side has them yet, and modern tooling supports them poorly.
    - name: Robotic process automation
      aliases: [RPA, screen scraping, UiPath]
      what: A software robot enters and reads data through the other system's screens.
      fits: No programmatic interface exists and volume is low.
      misfits: Screens change, or the flow must be fast and dependable.
  must_haves:
    - says:
        - Each record is accepted or rejected immediately
        - We need a synchronous real-time response
        - We cannot wait until tomorrow to learn that an order failed
        - The customer stays on the page until the supplier confirms
      cues: [immediate, synchronous, real-time, real time, confirms]
      fails: [Batch file transfer over SFTP, EDI (X12 or EDIFACT), Robotic process automation]
      depends: [Message queue bridge]
    - says:
        - The partner can only send and receive files
        - The other system has no API and only exports flat files
        - The bank has refused to build or call any web service
        - Their mainframe produces a fixed-width export each night and nothing else
      cues: [flat file, only export, only send, CSV, files only, fixed-width]
      fails: [REST API integration, Message queue bridge, Direct database access, SOAP web services]
      depends: [EDI (X12 or EDIFACT), Robotic process automation]
    - says:
        - No outside party may connect to our database
        - The internal schema must not be exposed
        - Security has refused to give suppliers SQL credentials
        - Our tables are private and reachable only by our own application
      cues: [our database, internal schema, direct access, database access, SQL credentials, our tables]
      fails: [Direct database access]
    - says:
        - It must move millions of records in one run
        - Bulk transfers must be supported
        - We cannot send the whole catalogue one record at a time
        - Each nightly transfer holds the entire customer base
      cues: [millions, bulk, gigabytes, whole catalogue, entire]
      fails: [Robotic process automation]
      depends: [REST API integration, SOAP web services]
    - says:
        - Partners must need nothing beyond HTTPS
        - Suppliers have refused to install a broker client or set up a VPN
        - The firewall lets only web traffic through
      cues: [HTTPS, broker client, VPN, firewall, port 443]
      fails: [Batch file transfer over SFTP, Direct database access]
      depends: [Message queue bridge, EDI (X12 or EDIFACT)]
    - says:
        - It must carry our own free-form data structures
        - We cannot squeeze our data into standard trade documents
        - The payloads are custom and change every few weeks
      cues: [free-form, trade documents, custom payload, payloads]
      fails: [EDI (X12 or EDIFACT)]
    - says:
        - Documents must be exchanged as X12 or EDIFACT
        - The retailer has refused any format but its EDI standard
        - Trading partners mandate standard purchase orders over AS2
      cues: [X12, EDIFACT, AS2, EDI standard]
      fails: [REST API integration, Direct database access, SOAP web services, Robotic process automation]
      depends: [Batch file transfer over SFTP, Message queue bridge]

- topic: Integration platform
  type: technology_selection
  asks:
    - Which integration platform, ESB or iPaaS should connect our business applications?
    - We have dozens of fragile scripts linking the CRM, ERP and other tools; what should replace them?
    - Selection of enterprise integration middleware
    - Do we write connectors between SaaS products ourselves or use a tool with ready-made ones?
    - Eighty Zaps on one employee's account hold sales and finance together, and nobody notices when they fail. What should we run these on?
    - Our BizTalk server is nearing end of support with a hundred interfaces on it. What should take over?
    - Each new SaaS tool means weeks of glue code to hook it to Salesforce, NetSuite and Workday. Is there a product for that?
    - The MuleSoft renewal is enormous and we only use it to map fields between a few applications. What else could do the job?
    - Operations staff want to wire the helpdesk, Slack and HubSpot together themselves without waiting for developers. Which tool do we give them?
  criteria:
    Connectors: How well does it cover the systems that we must join?
    Maintainability: How easily are flows tested, reviewed and monitored?
    Speed of delivery: How quickly can the people we have build a new flow?
    Cost: How low are fees and operating effort as flows multiply?
  options:
    - name: Enterprise iPaaS (MuleSoft or Boomi)
      aliases: [iPaaS, MuleSoft, Anypoint Platform, Boomi, Workato, SAP Integration Suite]
      what: A commercial suite provides connectors, visual mapping and central management of integration flows.
      fits: A dedicated team connects many packaged enterprise systems and needs vendor support.
      misfits: There are few integrations, or fees, specialist skills and lock-in are unacceptable.
      hosting: either
      licence: proprietary
      can: [ready-made connectors, visual mapping, central monitoring]
    - name: Custom point-to-point code
      aliases: [point-to-point integration, custom integration services, hand-written connectors]
      what: Developers write each integration as ordinary code against the systems' APIs.
      fits: Integrations are few or unusual and the team has good delivery tooling.
      misfits: Links multiply, and each repeats authentication, retries and monitoring.
    - name: Apache Camel
      aliases: [Camel, Camel K, Camel Quarkus]
      what: A framework expresses routing and transformation in code, with components for many protocols.
      fits: Java developers want integrations under version control and deployed like other services.
      misfits: Business users must build flows, or the team has no JVM experience.
      hosting: self-hosted
      vendor: Apache Software Foundation
      licence: open-source
      needs: [JVM]
      can: [ready-made connectors, routing, transformation]
    - name: No-code automation (Zapier or Make)
      aliases: [Zapier, Make.com, Power Automate]
      what: A hosted tool links triggers and actions in popular applications through a visual editor.
      fits: Business teams automate simple, low-volume tasks themselves.
      misfits: Flows are critical or high-volume and need tests and code review.
      hosting: managed
      licence: proprietary
      can: [ready-made connectors, visual editor]
    - name: n8n
      what: A visual automation tool with code steps, which can run on our own servers.
      fits: A technical team wants quick flows while keeping data in its own network.
      misfits: Throughput is very high, or its licence conflicts with embedding it in a product.
      hosting: either
      vendor: n8n
      licence: source-available
      can: [ready-made connectors, visual editor, code steps]
    - name: Azure Logic Apps
      aliases: [Logic Apps, Azure Integration Services]
      what: Managed workflows join Microsoft and third-party systems through connectors.
      fits: The organisation is on Azure and integrates Microsoft products or B2B messages.
      misfits: Logic is intricate, or charges for each action add up at high volume.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [ready-made connectors, visual editor, EDI]
    - name: Amazon AppFlow with EventBridge
      aliases: [AppFlow, EventBridge]
      what: Managed services move records and events between SaaS products and AWS.
      fits: The team is on AWS and mostly brings SaaS data into its own services.
      misfits: Flows need rich transformation or connectors to on-premises packages.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [ready-made connectors, event routing]
    - name: Google Cloud Application Integration
      aliases: [Apigee Integration]
      what: A managed visual designer connects Google services and business applications.
      fits: The organisation is on Google Cloud and wants connectors with nothing to run.
      misfits: Flows must be portable, or need a large pool of experienced specialists.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [ready-made connectors, visual mapping]
  must_haves:
    - says:
        - Non-developers can build and change flows
        - Business users need a visual low-code editor
        - We cannot raise an engineering ticket for every new automation
        - Sales operations staff set up their own flows by drag and drop
      cues: [non-developer, business users, low-code, no-code, visual, citizen, drag and drop]
      fails: [Custom point-to-point code, Apache Camel]
      depends: [Amazon AppFlow with EventBridge, Enterprise iPaaS (MuleSoft or Boomi)]
    - says:
        - Flows are kept in Git and tested in CI
        - Every integration must go through code review
        - Nobody may edit a production flow by clicking in a browser
        - Every integration change goes through a pull request and automated tests
      cues: [Git, version control, code review, unit test, pull request]
      fails: [No-code automation (Zapier or Make)]
      depends: [Enterprise iPaaS (MuleSoft or Boomi), n8n, Google Cloud Application Integration]
    - says:
        - Ready-made connectors exist for our main applications
        - We will not write connectors ourselves
        - We cannot write and maintain our own SAP and Salesforce clients
        - Adapters for Workday and NetSuite come with the product
      cues: [connector, out of the box, pre-built, prebuilt, adapters]
      fails: [Custom point-to-point code]
      depends: [Amazon AppFlow with EventBridge]
    - says:
        - There must be no platform subscription or charge for each task
        - Finance has refused an enterprise integration contract
        - The bill must stay flat however many messages flow
      cues: [subscription, per task, per connector, enterprise contract, stay flat]
      fails: [Enterprise iPaaS (MuleSoft or Boomi), No-code automation (Zapier or Make), Azure Logic Apps, Amazon AppFlow with EventBridge, Google Cloud Application Integration]
      depends: [n8n]
