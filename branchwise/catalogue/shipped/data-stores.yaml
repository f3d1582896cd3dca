- topic: Primary database
  type: technology_selection
  asks:
    - Which kind of database should be our system of record?
    - Should we use SQL or NoSQL for the application's main data?
    - Where do we keep our customers, orders and other core records?
    - Choice of primary data store for the new service
    - The business runs on shared spreadsheets and an Access file, and we are building a proper application. Where should its data live?
    - Our prototype saves everything in JSON files, and real users arrive next month. What should we store it in?
    - We began on MongoDB, but now do joins in code and need transactions across orders and stock. Did we pick the wrong kind?
    - We are starting a new backend, and the team is split between DynamoDB and Postgres. Which suits us?
    - Accounts and bookings must never be lost, and we cannot yet say how we will query them. What do we build on?
  criteria:
    Integrity: How well does it keep related records correct under concurrent writes?
    Query flexibility: How well does it answer questions that we have not foreseen?
    Scalability: How well does it cope as data and traffic grow?
    Operability: How easily can our team run it with the skills that it has?
  options:
    - name: Relational database (PostgreSQL)
      aliases: [PostgreSQL, Postgres, RDBMS, MySQL, SQL Server, Amazon Aurora, Amazon RDS]
      what: Tables with a declared schema, joins, constraints and ACID transactions, queried in SQL.
      fits: Records are related, must stay consistent, and will be queried in ways not yet known.
      misfits: Writes exceed what one primary can take, or must be accepted in several regions at once.
      hosting: either
      can: [transactions, joins, foreign keys, JSON columns]
    - name: Document database (MongoDB)
      aliases: [MongoDB, MongoDB Atlas, Couchbase, document store]
      what: Collections of nested JSON-like documents whose fields may differ from one to the next.
      fits: Each record is read and written whole, and its shape varies or changes often.
      misfits: The data is highly relational and needs foreign keys, frequent joins and SQL reporting.
      hosting: either
      can: [flexible schema, sharding, secondary indexes, transactions]
    - name: Amazon DynamoDB
      aliases: [DynamoDB]
      what: A serverless key-value and document store that partitions items by key.
      fits: The team is on AWS, knows its access patterns, and wants steady latency with no servers.
      misfits: Queries are ad hoc or need joins, or access patterns are still changing.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [automatic scaling, multi-region writes, change streams]
    - name: Distributed SQL (CockroachDB, YugabyteDB)
      aliases: [CockroachDB, YugabyteDB, TiDB, NewSQL]
      what: A relational database that splits and replicates its tables across nodes by consensus.
      fits: Transactions and SQL must scale beyond one machine or survive the loss of a region.
      misfits: One server would do, so the extra write latency, cost and compatibility gaps buy nothing.
      hosting: either
      can: [transactions, joins, horizontal scaling, multi-region writes]
    - name: Wide-column store (Cassandra, ScyllaDB)
      aliases: [Cassandra, ScyllaDB, Amazon Keyspaces]
      what: A leaderless cluster that stores rows by partition key, with tunable consistency.
      fits: Write volume is very high, queries are known, and availability matters more than consistency.
      misfits: The application needs joins or ad hoc queries, or nobody can look after a cluster.
      hosting: either
      can: [horizontal scaling, multi-region writes, tunable consistency]
    - name: Embedded database (SQLite)
      aliases: [SQLite, libSQL]
      what: A relational engine inside the application process that keeps its data in one file.
      fits: The application runs on one machine or device and should need no database server.
      misfits: Several machines must write to the same data, or many writers compete.
      licence: open-source
      can: [transactions, joins, offline use]
    - name: Azure Cosmos DB
      aliases: [Cosmos DB, CosmosDB]
      what: A partitioned, globally replicated document service with a choice of consistency levels.
      fits: The team is on Azure and needs elastic scale or low latency in several regions.
      misfits: Joins and transactions cross partitions, or spending on request units is hard to predict.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [flexible schema, multi-region writes, change feed]
    - name: Google Cloud Spanner
      aliases: [Spanner]
      what: A managed relational database with strongly consistent transactions across regions.
      fits: The team is on Google Cloud and needs SQL at a scale beyond one server.
      misfits: The workload is small, or the application must stay portable to other hosts.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [transactions, joins, horizontal scaling, multi-region writes]
  must_haves:
    - says:
        - We need ACID transactions across several records
        - Updates to several tables must be atomic
        - We cannot have an order saved while its payment and stock update are not
        - Changes to several tables have to commit together or not at all
      cues: [ACID, transaction, atomic, all or nothing, commit together, half-applied]
      fails: ['Wide-column store (Cassandra, ScyllaDB)']
      depends: [Amazon DynamoDB, Azure Cosmos DB]
    - says:
        - It must support ad hoc SQL queries with joins
        - Analysts must be able to join any tables
        - We cannot know in advance which queries the business will ask for
        - Analysts and BI tools run SQL reports that combine many tables
      cues: [join, ad hoc, ad-hoc, SQL queries, BI tool, SQL report, analysts]
      fails: [Amazon DynamoDB, 'Wide-column store (Cassandra, ScyllaDB)', Azure Cosmos DB]
      depends: [Document database (MongoDB)]
    - says:
        - The database must enforce foreign keys
        - Referential integrity must be guaranteed by the store
        - We cannot rely on application code to stop rows pointing at deleted parents
        - Relationships between records have to be guaranteed by the database itself
      cues: [foreign key, referential, orphan, dangling, relational integrity]
      fails: [Document database (MongoDB), Amazon DynamoDB, 'Wide-column store (Cassandra, ScyllaDB)', Azure Cosmos DB]
    - says:
        - Writes must be accepted in several regions at once
        - It must run active-active across regions
        - We cannot send every write to one primary on another continent
        - Users in Europe, America and Asia each write to their nearest data centre
      cues: [multi-region, active-active, regions, multi-master, continent, nearest data centre]
      fails: [Relational database (PostgreSQL), Embedded database (SQLite)]
      depends: [Document database (MongoDB)]
    - says:
        - Writes must scale horizontally beyond one machine
        - We must be able to add write capacity by adding nodes
        - We cannot keep buying a bigger server as the write load grows
        - The write volume is more than any single node can take
      cues: [horizontal, scale out, adding nodes, shard, bigger server, single node, write volume]
      fails: [Embedded database (SQLite)]
      depends: [Relational database (PostgreSQL)]
    - says:
        - Records must be stored without a fixed schema
        - We cannot run a migration each time a record gains a field
        - Every record has a different shape, which is not known in advance
      cues: [schemaless, schema-less, fixed schema, different shape, rigid schema]
      depends: [Relational database (PostgreSQL), 'Distributed SQL (CockroachDB, YugabyteDB)', 'Wide-column store (Cassandra, ScyllaDB)', Embedded database (SQLite), Google Cloud Spanner]
    - says:
        - The whole database must run on one small machine
        - We cannot run or pay for a cluster of database nodes
        - Each site has a single server, and the product is installed on it
      cues: [one small machine, single server, single box, no cluster, single VM]
      fails: [Amazon DynamoDB, 'Distributed SQL (CockroachDB, YugabyteDB)', Azure Cosmos DB, Google Cloud Spanner]
      depends: ['Wide-column store (Cassandra, ScyllaDB)']
    - says:
        - It must run inside the application with no database server
        - Users cannot be asked to install or run a separate database process
        - The data lives in a local file on a device that has no network
      cues: [embedded, in-process, no database server, local file, on the device]
      fails: [Relational database (PostgreSQL), Document database (MongoDB), Amazon DynamoDB, 'Distributed SQL (CockroachDB, YugabyteDB)', 'Wide-column store (Cassandra, ScyllaDB)', Azure Cosmos DB, Google Cloud Spanner]

- topic: Relational database engine
  type: technology_selection
  asks:
    - Which relational database management system should we use?
    - Postgres or MySQL?
    - We know that we want tables and SQL, but which product do we pick?
    - Standardise on one SQL database engine
    - Oracle's licence renewal has doubled, and we have plenty of PL/SQL. What could we move to?
    - MySQL 5.7 has reached end of life. Do we upgrade, go to MariaDB or switch altogether?
    - Our SQLite file reports 'database is locked' now that several people write at once. Which SQL server should follow it?
    - Teams run SQL Server, MySQL and Postgres, and our one DBA cannot look after all three. Which do we keep?
    - RDS asks us to choose an engine, and we want window functions, strict constraints and transactional DDL. Which one?
  criteria:
    Features: How well do its SQL, types and indexes cover our needs?
    Cost: How low is the total cost of licences and hosting?
    Familiarity: How well do our team and tools already know it?
    Availability: How easy is it to replicate and fail over?
  options:
    - name: PostgreSQL
      aliases: [Postgres, RDS for PostgreSQL, Aurora PostgreSQL, AlloyDB, Azure Database for PostgreSQL, Neon]
      what: An extensible relational server with rich types, indexes and standard SQL.
      fits: The team wants one general database for complex queries, JSON, spatial data and strict integrity.
      misfits: Existing software is tied to another dialect, or nobody can tune vacuuming and connections under heavy load.
      hosting: either
      licence: open-source
      can: [transactional DDL, row-level security, JSON indexes, extensions]
    - name: MySQL or MariaDB
      aliases: [MySQL, MariaDB, Aurora MySQL, Percona Server]
      what: A widely hosted relational server with clustered tables and mature replication.
      fits: The workload is simple, read-heavy web traffic and the team already knows how to run it.
      misfits: The design relies on transactional schema changes, partial indexes or row-level security.
      hosting: either
      licence: open-source
      can: [replication, online DDL, JSON columns]
    - name: Microsoft SQL Server
      aliases: [SQL Server, MSSQL, Azure SQL]
      what: A commercial relational server with T-SQL and integrated administration and reporting tools.
      fits: The organisation works in .NET and already has its licences and administrators.
      misfits: Licence costs grow with cores, or the team wants to avoid depending on one vendor.
      hosting: either
      vendor: Microsoft
      licence: proprietary
      can: [temporal tables, row-level security, transactional DDL, columnstore indexes]
    - name: SQLite
      aliases: [libSQL, Turso]
      what: A relational library that keeps a whole database in one local file.
      fits: The application runs on a single host or device and needs no administration.
      misfits: Several servers share the data, or there are many concurrent writers.
      licence: open-source
      can: [embedded use, transactional DDL, full-text search]
    - name: Oracle Database
      aliases: [Oracle, Oracle RAC, Exadata]
      what: A commercial relational server with PL/SQL, clustering and extensive enterprise options.
      fits: Packaged software or a large body of PL/SQL requires it, and specialists are at hand.
      misfits: Licence costs, audits and lock-in outweigh features that a new system seldom needs.
      hosting: either
      vendor: Oracle
      licence: proprietary
      can: [clustering, partitioning, row-level security, flashback queries]
    - name: Distributed SQL (CockroachDB, YugabyteDB)
      aliases: [CockroachDB, YugabyteDB, TiDB]
      what: A cluster that speaks a familiar SQL protocol and spreads its rows across nodes.
      fits: Writes must scale out, or the database must survive the loss of a region.
      misfits: The load fits one server, or the application needs every feature of the engine that it imitates.
      hosting: either
      can: [horizontal scaling, automatic failover, multi-region writes]
  must_haves:
    - says:
        - The database must enforce row-level security
        - Access policies on rows must be applied by the engine
        - We cannot trust every query to filter out the rows that a user may not see
        - Policies in the database decide which rows each tenant can read
      cues: [row-level, row level, RLS, which rows, row policies]
      fails: [MySQL or MariaDB, SQLite]
      depends: ['Distributed SQL (CockroachDB, YugabyteDB)']
    - says:
        - Many application servers must write concurrently
        - Several instances share one database over the network
        - We cannot have writes queue behind a single lock on one file
        - Several API replicas on different hosts update the same data at once
      cues: [concurrent, several instances, multiple instances, writers, different hosts, API replicas]
      fails: [SQLite]
    - says:
        - It must run embedded with no separate server
        - The database has to ship inside the application
        - Customers cannot be asked to install or administer a database service
        - The desktop app ships with its data in one local file
      cues: [embedded, in-process, separate server, on the device, inside the application, local file, single file, desktop]
      fails: [PostgreSQL, MySQL or MariaDB, Microsoft SQL Server, Oracle Database, 'Distributed SQL (CockroachDB, YugabyteDB)']
    - says:
        - A failed schema change must roll back completely
        - We require transactional DDL
        - We cannot be left with half-applied tables when a migration breaks
        - Migrations have to run inside a transaction, all or nothing
      cues: [DDL, roll back, rollback, half-applied, transactional migration]
      fails: [MySQL or MariaDB, Oracle Database]
      depends: ['Distributed SQL (CockroachDB, YugabyteDB)']
    - says:
        - Existing T-SQL procedures must run unchanged
        - We cannot rewrite our T-SQL code and SSIS packages
        - The vendor certifies its application only on SQL Server
      cues: [T-SQL, Transact-SQL, SSIS, SSRS]
      fails: [PostgreSQL, MySQL or MariaDB, SQLite, Oracle Database, 'Distributed SQL (CockroachDB, YugabyteDB)']
    - says:
        - We must be able to use PostgreSQL extensions
        - We cannot do without PostGIS and pgvector
        - Our queries depend on extensions such as TimescaleDB and pg_trgm
      cues: [PostGIS, pgvector, pg_trgm, TimescaleDB, PostgreSQL extension]
      fails: [MySQL or MariaDB, Microsoft SQL Server, SQLite, Oracle Database]
      depends: ['Distributed SQL (CockroachDB, YugabyteDB)']

- topic: Document store
  type: technology_selection
  asks:
    - Which document database should we use?
    - Where do we keep nested JSON records that all have different shapes?
    - MongoDB or JSONB in Postgres for schemaless data?
    - Selection of a NoSQL store for JSON documents
    - Every form submission is a deeply nested object, and we shred it into twenty tables only to reassemble it. Where could we keep it whole?
    - Partners' JSON payloads sit in a text column, and we cannot query or index their inner fields. What should hold them?
    - Our Atlas bill keeps rising, and MongoDB's licence worries legal. Where else could our collections go?
    - Firestore charges for every read and cannot run the queries we need on our documents. What should we move to?
    - The mobile app keeps JSON documents offline and must sync them with the server. Which database does that?
  criteria:
    Query power: How well can it filter, index and aggregate nested fields?
    Scalability: How well does it cope as collections and traffic grow?
    Operability: How little work does it add to what we already run?
    Portability: How easily could we move it to another host?
  options:
    - name: MongoDB
      aliases: [Mongo, MongoDB Atlas]
      what: A document database with secondary indexes, aggregation pipelines and built-in sharding.
      fits: Documents are the main model and need rich queries and partial updates.
      misfits: The data is mostly relational, or its licence or a second database is unwelcome.
      hosting: either
      vendor: MongoDB
      licence: source-available
      can: [aggregation, sharding, transactions, change streams]
    - name: PostgreSQL JSONB
      aliases: [JSONB, Postgres JSONB, PostgreSQL, Marten]
      what: Binary JSON columns in ordinary tables, with indexes and path queries.
      fits: PostgreSQL is already in use and documents sit beside relational data.
      misfits: Large documents are updated very often, or writes must be spread over many nodes.
      hosting: either
      licence: open-source
      needs: [PostgreSQL]
      can: [joins, transactions, aggregation]
    - name: Amazon DynamoDB
      aliases: [DynamoDB]
      what: A serverless store of small items that are fetched by key or by a declared index.
      fits: The team is on AWS and reads documents through a few known access paths.
      misfits: Documents are large, or must be filtered and aggregated on arbitrary fields.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [automatic scaling, transactions, change streams]
    - name: Azure Cosmos DB
      aliases: [Cosmos DB, CosmosDB]
      what: A partitioned document service that indexes every field by default.
      fits: The team is on Azure and wants global distribution with nothing to operate.
      misfits: There is no good partition key, or queries across partitions make it costly.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [multi-region writes, change feed, automatic indexing]
    - name: Cloud Firestore
      aliases: [Firestore, Firebase]
      what: A serverless document service whose client libraries offer live updates and offline use.
      fits: Mobile and web clients read the data directly and must see changes at once.
      misfits: Reports need heavy aggregation, or paying for each document read becomes expensive.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [live updates, offline sync, transactions]
    - name: Couchbase
      aliases: [Couchbase Capella, Couchbase Lite]
      what: A memory-first document database with an SQL-like language and mobile synchronisation.
      fits: Reads by key must be very fast, or devices keep a synchronised local copy.
      misfits: The team is small and cannot justify its memory needs and smaller community.
      hosting: either
      vendor: Couchbase
      can: [offline sync, sharding, transactions, joins]
    - name: Apache CouchDB
      aliases: [CouchDB, PouchDB, Cloudant]
      what: A document database with an HTTP interface and replication between equal peers.
      fits: Sites or devices work disconnected and merge their changes later.
      misfits: Queries are ad hoc, or several documents must change together.
      hosting: either
      vendor: Apache Software Foundation
      licence: open-source
      can: [offline sync, peer replication, change feed]
  must_haves:
    - says:
        - Several documents must change in one transaction
        - We need multi-document ACID guarantees
        - We cannot have one document updated while its related ones are not
        - Writes to several collections have to commit together or not at all
      cues: [transaction, ACID, atomic, commit together, multi-document]
      fails: [Apache CouchDB]
      depends: [Azure Cosmos DB, Amazon DynamoDB]
    - says:
        - Devices must work offline and sync later
        - The store must replicate to disconnected mobile clients
        - Field staff cannot count on a signal, and must still edit records
        - The mobile app keeps a local copy and replicates when it reconnects
      cues: [offline, disconnected, sync, reconnect, no signal, connectivity]
      fails: [Amazon DynamoDB, Azure Cosmos DB]
      depends: [MongoDB, PostgreSQL JSONB]
    - says:
        - We must filter and aggregate on any field
        - Ad hoc queries over the documents are required
        - We cannot fix our access patterns and keys in advance
        - Users build their own filters and grouped reports over nested fields
      cues: [ad hoc, ad-hoc, aggregat, any field, arbitrary, access pattern, own filters, group by]
      fails: [Amazon DynamoDB]
      depends: [Cloud Firestore, Apache CouchDB]
    - says:
        - Documents must be joined to our relational tables in SQL
        - We cannot add a second database beside the relational one
        - Documents need foreign keys to existing rows and share their backups
      cues: [relational, second database, another database, foreign key, existing database]
      fails: [MongoDB, Amazon DynamoDB, Azure Cosmos DB, Cloud Firestore, Couchbase, Apache CouchDB]
    - says:
        - The store must shard writes across nodes by itself
        - We cannot be limited to one primary server for writes
        - The collection will outgrow one machine and has to scale out automatically
      cues: [shard, horizontal, scale out, one primary]
      fails: [PostgreSQL JSONB]

- topic: Cache or key-value store
  type: technology_selection
  asks:
    - Which in-memory key-value store should hold our cache?
    - Redis or Memcached?
    - Where do we put short-lived values that every server must look up quickly?
    - Selection of a distributed cache technology
    - Each instance keeps lookups in its own hash map, which is duplicated everywhere and lost on restart. What could they share?
    - Redis changed its licence, and we are wondering about Valkey or something else. What should we run?
    - Counters and temporary tokens hammer a MySQL table, and we need them back in under a millisecond. Where should they go?
    - Our single Memcached node is out of memory, and we now want sorted sets and replication too. What should replace it?
    - We have agreed to cache results by key, but have little time to operate another server. What should hold them?
  criteria:
    Latency: How quickly does it answer under our load?
    Features: How well do its data structures and expiry cover our uses?
    Operability: How little work is it to run?
    Cost: How cheaply does it hold our working set?
  options:
    - name: Redis or Valkey
      aliases: [Redis, Valkey, ElastiCache, Azure Managed Redis, Memorystore, Dragonfly, Upstash]
      what: An in-memory server of strings, hashes, sets and sorted sets, with expiry and optional persistence.
      fits: Several instances share cached values, counters or sessions and need atomic operations on them.
      misfits: The data is far larger than affordable memory, or no write may ever be lost.
      hosting: either
      can: [data structures, expiry, replication, persistence]
    - name: Memcached
      aliases: [memcache, ElastiCache for Memcached]
      what: A multi-threaded memory cache of opaque values, sharded by its clients.
      fits: The only need is to get and set values that can be recomputed.
      misfits: Values must survive a node failure, or need structures such as lists and sets.
      hosting: either
      licence: open-source
      can: [expiry, counters, client-side sharding]
    - name: In-process cache
      aliases: [Caffeine, IMemoryCache, local cache, in-memory LRU, Ehcache]
      what: A bounded map in each application instance's own memory.
      fits: The data is small, read very often, and may differ briefly between instances.
      misfits: Instances must agree on values, or cold starts after each deployment hurt.
      can: [no network hop, expiry, size limits]
    - name: In-memory data grid (Hazelcast, Ignite)
      aliases: [Hazelcast, Apache Ignite, Infinispan]
      what: A cluster that partitions and replicates maps, and can run code beside the data.
      fits: Java services need shared structures, near caches and computation on cached data.
      misfits: A plain cache would do, and cluster membership and tuning are needless work.
      hosting: either
      needs: [JVM]
      can: [near cache, replication, data structures, distributed compute]
    - name: Cache table in the existing database
      aliases: [Solid Cache, unlogged table, database-backed cache]
      what: Keys, values and expiry times kept in a table of the database that already runs.
      fits: Load is modest and avoiding another service matters more than the lowest latency.
      misfits: The purpose of the cache is to relieve that same database.
      can: [disk capacity, transactions, shared values]
    - name: Amazon DynamoDB
      aliases: [DynamoDB, DynamoDB Accelerator]
      what: A durable, serverless key-value service with expiry of items.
      fits: Serverless code on AWS needs shared values that survive failures.
      misfits: Lookups must be as fast as memory, or a few keys take most of the traffic.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [persistence, expiry, conditional writes]
  must_haves:
    - says:
        - All instances must see the same cached values
        - The cache must be shared between servers
        - We cannot have two pods answering with different values for one key
        - Sessions and counters are read by every server behind the load balancer
      cues: [shared, all instances, across instances, same value, distributed, every server, pods, load balancer]
      fails: [In-process cache]
    - says:
        - Entries must survive a restart
        - The store must persist its data to disk
        - We cannot start with an empty cache after a crash or deployment
        - Stored keys have to be written to disk and come back after a reboot
      cues: [restart, persist, durable, survive, reboot, empty cache, cold start]
      fails: [Memcached, In-process cache]
      depends: [Redis or Valkey, 'In-memory data grid (Hazelcast, Ignite)']
    - says:
        - We cannot run any additional service
        - No new infrastructure may be introduced
        - Operations has refused to take on one more server to patch and monitor
        - We have only the application and its database, and nothing may be added
      cues: [new infrastructure, additional service, another service, extra infrastructure, one more server, new component, moving parts]
      fails: [Redis or Valkey, Memcached]
      depends: ['In-memory data grid (Hazelcast, Ignite)', Amazon DynamoDB]
    - says:
        - Lookups must take under a millisecond
        - We need sub-millisecond reads
        - We cannot wait several milliseconds for each cache read
        - Every request makes dozens of lookups, which have to be at memory speed
      cues: [millisecond, sub-millisecond, microsecond, memory speed]
      fails: [Amazon DynamoDB]
      depends: [Cache table in the existing database]
    - says:
        - The store must offer sorted sets, lists and atomic operations on them
        - We cannot make do with opaque strings under a key
        - Leaderboards and queues need data structures on the server
      cues: [sorted set, data structure, leaderboard, Lua]
      fails: [Memcached, In-process cache]
      depends: ['In-memory data grid (Hazelcast, Ignite)', Cache table in the existing database, Amazon DynamoDB]
    - says:
        - A lookup must not cross the network
        - We cannot afford a network hop or serialisation on the hot path
        - Cached objects have to be read straight from the application's own memory
      cues: [network hop, round trip, cross the network, own memory]
      fails: [Redis or Valkey, Memcached, Cache table in the existing database, Amazon DynamoDB]
      depends: ['In-memory data grid (Hazelcast, Ignite)']
    - says:
        - The cache must take load off the primary database
        - We cannot put any more traffic on the main database
        - The database is already at its limit of CPU and connections
      cues: [load off, offload, saturated, at its limit, more traffic]
      fails: [Cache table in the existing database]
    - says:
        - The cache must not need a JVM
        - Nobody here can run or tune a Java cluster
        - Our servers have no Java runtime, and none may be installed
      cues: [no JVM, no Java, Java cluster, Java runtime]
      fails: ['In-memory data grid (Hazelcast, Ignite)']

- topic: Search engine
  type: technology_selection
  asks:
    - Which engine should provide full-text search?
    - How do users find products by typing a few words, even misspelt ones?
    - Our LIKE queries are slow and give poor results, so what should power the search box?
    - Adopt a search index for keyword and faceted search
    - Typing 'runing shoes' finds nothing, and plurals and synonyms fail too. What would give better results?
    - Shoppers expect suggestions as they type, and filters with counts for brand and size. What should provide that?
    - We run ILIKE with wildcards over millions of tickets, and the best match lands on page five. What should we use?
    - Our Elasticsearch cluster needs constant nursing for a small product catalogue. Is there something simpler?
    - Readers cannot find help articles unless they know the exact title. How do we let them look for words in the text?
  criteria:
    Relevance: How good and how tunable is its ranking?
    Operability: How little work is it to run and to keep in step with the database?
    Scale: How well does it cope with our documents and queries as they grow?
    Cost: How affordable is it at our volume?
  options:
    - name: Elasticsearch or OpenSearch
      aliases: [Elasticsearch, OpenSearch, Elastic Cloud, Amazon OpenSearch Service]
      what: A distributed Lucene engine with configurable analysis, ranking and aggregations.
      fits: The corpus is large and needs tuned relevance, facets and many languages.
      misfits: A small team would have to run a memory-hungry cluster and an indexing pipeline for simple searches.
      hosting: either
      can: [facets, fuzzy matching, sharding, hybrid search]
    - name: Database full-text search (PostgreSQL)
      aliases: [PostgreSQL full-text search, Postgres FTS, tsvector, pg_trgm, MySQL FULLTEXT, SQLite FTS5]
      what: Text indexes inside the main database, queried together with ordinary filters.
      fits: Search needs are modest and results must reflect each commit without a second system.
      misfits: Search is central to the product and needs fine ranking, typo tolerance and fast facets.
      hosting: either
      can: [transactional indexing, stemming, joins]
    - name: Hosted search (Algolia)
      aliases: [Algolia]
      what: A search service with ready-made interface components and merchandising controls.
      fits: Instant, typo-tolerant site or shop search is wanted quickly with nothing to run.
      misfits: Charges by record and query grow too high, or content may not go to a third party.
      hosting: managed
      vendor: Algolia
      licence: proprietary
      can: [typo tolerance, facets, search analytics]
    - name: Lightweight search server (Meilisearch, Typesense)
      aliases: [Meilisearch, Typesense]
      what: A single-binary search server with typo tolerance and ranking that work by default.
      fits: The application needs search as you type over a moderate corpus, with little tuning.
      misfits: The index outgrows one machine, or complex aggregations are needed.
      hosting: either
      can: [typo tolerance, facets, prefix search]
    - name: Apache Solr
      aliases: [Solr, SolrCloud]
      what: A long-established Lucene server with explicit schemas and strong faceting.
      fits: The team already knows it, or a content platform integrates with it.
      misfits: The team wants a wide choice of hosted editions and simple cluster management.
      hosting: either
      vendor: Apache Software Foundation
      licence: open-source
      can: [facets, fuzzy matching, sharding]
    - name: Azure AI Search
      aliases: [Azure Cognitive Search, Azure Search]
      what: A managed index with connectors to Azure data and combined keyword and vector ranking.
      fits: The content is on Azure and should be indexed with little custom code.
      misfits: The system must be portable, or provisioned capacity would sit mostly idle.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [facets, hybrid search, indexers]
    - name: Client-side index (Pagefind, Lunr)
      aliases: [Pagefind, Lunr, Fuse.js, MiniSearch]
      what: An index built ahead of time and searched in the browser.
      fits: The content is small, public and changes only when the site is built.
      misfits: Content is large, changes constantly, or differs by user permission.
      licence: open-source
      can: [static hosting, no server]
  must_haves:
    - says:
        - Search must tolerate typos
        - Misspelt queries must still find results
        - Shoppers must not get an empty page because they mistyped a word
        - A query with a wrong or missing letter still has to find the product
      cues: [typo, misspel, fuzzy, spelling, mistype]
      depends: [Database full-text search (PostgreSQL), 'Client-side index (Pagefind, Lunr)']
    - says:
        - A change must be searchable as soon as it commits
        - Results must be transactionally consistent with the database
        - We cannot accept any indexing delay between saving a record and finding it
        - Search results always have to match what is in the database right now
      cues: [commit, transactional, immediately, consistent, indexing delay, indexing lag]
      fails: [Hosted search (Algolia), Azure AI Search, 'Client-side index (Pagefind, Lunr)', 'Lightweight search server (Meilisearch, Typesense)']
      depends: [Elasticsearch or OpenSearch, Apache Solr]
    - says:
        - Results must respect each user's permissions
        - Users may only find documents that they are authorised to see
        - People may not see hits for documents that they cannot open
        - Results are filtered by tenant and role on the server
      cues: [permission, authoris, authoriz, access control, ACL, document-level security, may not see]
      fails: ['Client-side index (Pagefind, Lunr)']
    - says:
        - We cannot add a separate search service
        - No second data store may be introduced
        - Nobody has time to run a search cluster and keep an index in sync
        - Search has to be served from the database that we already have
      cues: [separate search, second data store, new infrastructure, another service, additional service, search cluster, sync pipeline, existing database]
      fails: [Elasticsearch or OpenSearch, Hosted search (Algolia), 'Lightweight search server (Meilisearch, Typesense)', Apache Solr, Azure AI Search]
    - says:
        - Search must put no load on the transactional database
        - The DBAs have refused to let search queries run on the primary
        - The main database is already at capacity, so search has to scale apart from it
      cues: [no load, on the primary, at capacity, transactional database, OLTP]
      fails: [Database full-text search (PostgreSQL)]
    - says:
        - Indexed content must not go to a third party
        - Legal has refused to let documents or queries leave our network
        - The index holds confidential records that stay on our own servers
      cues: [third party, third-party, leave our network, air-gap, own servers]
      fails: [Hosted search (Algolia), Azure AI Search]
      depends: ['Client-side index (Pagefind, Lunr)']
    - says:
        - It must index and aggregate terabytes of documents across many nodes
        - We cannot fit the index on one machine
        - We search billions of records and run nested aggregations on them
      cues: [terabyte, billion, nested aggregation, many nodes]
      fails: ['Lightweight search server (Meilisearch, Typesense)', 'Client-side index (Pagefind, Lunr)', Database full-text search (PostgreSQL)]
      depends: [Hosted search (Algolia), Azure AI Search]

- topic: Vector search
  type: technology_selection
  asks:
    - Which vector database should store our embeddings?
    - How do we find the passages closest in meaning to a question?
    - What should we use for nearest-neighbour similarity search?
    - Vector store for retrieval-augmented generation
    - We hold embeddings in a NumPy array and compute cosine similarity against all of them on each request. What will scale?
    - Our chatbot must fetch the most relevant chunks from thousands of PDFs before it answers. Where do we index them?
    - We rebuild a FAISS file nightly and cannot filter by customer or remove entries. What should replace it?
    - We want to show similar items and lookalike images from fifty million model outputs. What should serve those lookups?
    - Pinecone is getting expensive, and we already run Postgres. Where should the embeddings live?
  criteria:
    Retrieval quality: How good is its recall when filters and keywords are combined with vectors?
    Scale: How well does it keep latency low as the vectors multiply?
    Operability: How little does it add to what we run and synchronise?
    Cost: How affordable is it at our size?
  options:
    - name: PostgreSQL with pgvector
      aliases: [pgvector, Postgres vector extension, pgvectorscale]
      what: A PostgreSQL extension that adds vector columns and approximate nearest-neighbour indexes.
      fits: PostgreSQL already holds the records, and vectors should share their filters and transactions.
      misfits: The index outgrows one server's memory, or building it disturbs the transactional load.
      hosting: either
      licence: open-source
      needs: [PostgreSQL]
      can: [joins, transactions, metadata filters]
    - name: Hosted vector database (Pinecone)
      aliases: [Pinecone, turbopuffer]
      what: A service that stores and searches vectors and scales its own capacity.
      fits: The team wants large-scale similarity search with no index servers to run.
      misfits: Embeddings may not leave the organisation, or usage charges and lock-in are a concern.
      hosting: managed
      licence: proprietary
      can: [metadata filters, namespaces, automatic scaling]
    - name: Dedicated vector database (Qdrant, Weaviate, Milvus)
      aliases: [Qdrant, Weaviate, Milvus, Zilliz]
      what: A server built for filtered vector search, with quantisation and sharding.
      fits: Vector search is a core workload with large collections and demanding filters.
      misfits: The collection is small and does not justify another store to keep in step.
      hosting: either
      licence: open-source
      can: [metadata filters, hybrid search, sharding, quantisation]
    - name: Elasticsearch or OpenSearch vector search
      aliases: [Elasticsearch, OpenSearch, OpenSearch k-NN]
      what: Vector fields in a text search engine, ranked together with keyword matches.
      fits: A search cluster already exists and exact terms matter as much as meaning.
      misfits: A heavy cluster would be introduced only to hold vectors.
      hosting: either
      can: [hybrid search, metadata filters, sharding]
    - name: Embedded index (FAISS, Chroma, LanceDB)
      aliases: [FAISS, Chroma, ChromaDB, LanceDB, hnswlib, sqlite-vec]
      what: A library that searches vectors inside the application process.
      fits: The work is a prototype, a batch job or a local tool with one writer.
      misfits: Many instances must update one index, with replication and access control.
      licence: open-source
      can: [offline use, no server]
    - name: Azure AI Search
      aliases: [Azure Cognitive Search]
      what: A managed index that combines vector, keyword and semantic ranking.
      fits: Documents and models are on Azure, and built-in chunking and indexing save work.
      misfits: The system must be portable, or its capacity tiers are too costly for the corpus.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [hybrid search, reranking, metadata filters]
    - name: Vertex AI Vector Search
      aliases: [Vertex Matching Engine]
      what: A managed nearest-neighbour service for very large sets of embeddings.
      fits: The team is on Google Cloud and serves many queries over a huge collection.
      misfits: Traffic is light, so always-on index endpoints are wasted.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [metadata filters, streaming updates, sharding]
  must_haves:
    - says:
        - Vectors must be updated in the same transaction as their records
        - Embeddings must be joined with our relational data
        - We cannot keep a second store in sync with the source rows
        - Embeddings sit beside the relational data and commit with it
      cues: [transaction, join, same database, second store, in sync, another database]
      fails: [Hosted vector database (Pinecone), 'Dedicated vector database (Qdrant, Weaviate, Milvus)', Elasticsearch or OpenSearch vector search, Azure AI Search, Vertex AI Vector Search]
      depends: ['Embedded index (FAISS, Chroma, LanceDB)']
    - says:
        - It must scale to billions of vectors
        - The index must be sharded over several machines
        - We cannot fit the index in the memory of one server
        - The corpus will grow to billions of embeddings spread over many nodes
      cues: [billion, shard, horizontal, many nodes]
      depends: [PostgreSQL with pgvector, 'Embedded index (FAISS, Chroma, LanceDB)']
    - says:
        - It must work offline on the user's machine
        - Retrieval must run in-process with no server
        - The tool may not make any network call to look up neighbours
        - Retrieval runs locally inside a desktop app with no connection
      cues: [offline, in-process, no server, laptop, on-device, desktop, locally]
      fails: [Hosted vector database (Pinecone), Elasticsearch or OpenSearch vector search, Azure AI Search, Vertex AI Vector Search]
      depends: [PostgreSQL with pgvector, 'Dedicated vector database (Qdrant, Weaviate, Milvus)']
    - says:
        - It must combine keyword and vector ranking
        - We need hybrid search with BM25
        - We cannot miss exact matches on part numbers and names
        - One query has to blend full-text scores with semantic similarity
      cues: [hybrid, keyword, BM25, lexical, exact match, full-text]
      depends: [PostgreSQL with pgvector, 'Embedded index (FAISS, Chroma, LanceDB)', Vertex AI Vector Search]
    - says:
        - Vector queries must put no load on the transactional database
        - The DBAs have refused to install extensions or build vector indexes on the primary
        - The main database is at capacity, so retrieval has to scale apart from it
      cues: [no load, on the primary, at capacity, install extensions, OLTP]
      fails: [PostgreSQL with pgvector]
    - says:
        - Embeddings must not go to a third party
        - Security has refused to let vectors or source text leave our network
        - The documents are confidential and stay on our own servers
      cues: [third party, third-party, leave our network, air-gap, own servers]
      fails: [Hosted vector database (Pinecone), Azure AI Search, Vertex AI Vector Search]

- topic: Time-series database
  type: technology_selection
  asks:
    - Which time-series database should we use?
    - Where do we keep readings that arrive from thousands of sensors every second?
    - How should we store timestamped measurements and chart them over months?
    - Storage for IoT telemetry and price ticks
    - Meters report every ten seconds into one MySQL table, and plotting a year times out. Where should the readings go?
    - We want raw samples for a week and hourly averages for years, and our own roll-up scripts keep failing. What does this natively?
    - InfluxDB runs out of memory as the number of device tags grows. What should we move to?
    - Machines log temperature and pressure to daily CSV files, and engineers want to compare any time range. What should hold them?
    - We append millions of price points a day and always query them in time buckets. What stores that compactly?
  criteria:
    Ingestion: How well does it take our write rate and number of series?
    Queries: How well does it answer range, rollup and join queries?
    Storage efficiency: How well does it compress and expire old points?
    Operability: How little work is it for our team to run?
  options:
    - name: TimescaleDB
      aliases: [Timescale, Tiger Cloud, hypertables]
      what: A PostgreSQL extension that partitions by time, compresses old chunks and maintains rollups.
      fits: Measurements must be joined to business tables in ordinary SQL.
      misfits: Ingestion exceeds one server, or the database host does not offer the extension.
      hosting: either
      needs: [PostgreSQL]
      can: [SQL joins, compression, continuous aggregates, retention policies]
    - name: InfluxDB
      aliases: [Influx, InfluxDB Cloud]
      what: A purpose-built store of tagged measurements with a wide range of collection agents.
      fits: Device data is appended, charted by time range and expired automatically.
      misfits: Readings need relational joins, or clustering is required without a commercial edition.
      hosting: either
      vendor: InfluxData
      can: [retention policies, compression, collection agents]
    - name: ClickHouse
      aliases: [ClickHouse Cloud]
      what: A columnar SQL database that scans and aggregates large event tables quickly.
      fits: Volume and cardinality are very high and queries aggregate across many series.
      misfits: Rows are often updated singly, or the volume is too small to justify it.
      hosting: either
      vendor: ClickHouse
      licence: open-source
      can: [compression, materialised views, sharding, SQL joins]
    - name: Partitioned tables in the relational database
      aliases: [plain PostgreSQL, pg_partman, native partitioning]
      what: Ordinary tables split by time range, with rollups made by scheduled jobs.
      fits: Volume is modest and the team wants no new technology.
      misfits: Years of raw points need compression, or wide scans slow the application.
      hosting: either
      can: [SQL joins, transactions, dropping old partitions]
    - name: Metrics store (Prometheus, VictoriaMetrics)
      aliases: [Prometheus, VictoriaMetrics, Grafana Mimir, Thanos]
      what: A store of labelled numeric samples, queried with PromQL.
      fits: The series are operational metrics used for dashboards and alerts.
      misfits: Each point is a business record that must be exact, correctable or joined.
      hosting: either
      licence: open-source
      can: [alerting, compression, PromQL]
    - name: Azure Data Explorer
      aliases: [Kusto, ADX]
      what: A managed columnar service for telemetry, queried in its own language.
      fits: Telemetry arrives through Azure services and is explored interactively.
      misfits: The workload is small, or records are frequently changed.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [streaming ingestion, anomaly detection, retention policies]
    - name: Google Cloud Bigtable
      aliases: [Bigtable]
      what: A managed wide-column store that reads ranges of sorted row keys.
      fits: Write volume is huge and reads fetch one device over a time range.
      misfits: Queries need joins or ad hoc analysis across devices.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [horizontal scaling, range scans, expiry]
  must_haves:
    - says:
        - Readings must be joined with relational data in SQL
        - We need SQL joins to customer and asset tables
        - We cannot keep measurements apart from the customer and asset tables
        - Reports combine sensor values with device and billing records in one SQL query
      cues: [join, relational, foreign key, asset tables, one SQL query]
      fails: ['Metrics store (Prometheus, VictoriaMetrics)', Google Cloud Bigtable]
      depends: [InfluxDB, ClickHouse, Azure Data Explorer]
    - says:
        - Past readings must be correctable
        - We must backfill and update late data
        - We cannot be stuck with a wrong value once it has been written
        - Meters resend amended readings weeks later, which replace the old ones
      cues: [correct, backfill, late data, out-of-order, update, amend, overwrite, restate]
      fails: ['Metrics store (Prometheus, VictoriaMetrics)']
      depends: [ClickHouse, Azure Data Explorer, InfluxDB]
    - says:
        - Ingestion must scale horizontally over several nodes
        - Writes must scale out beyond one server
        - We cannot funnel every data point through one server
        - The ingest rate is beyond one machine and needs a cluster
      cues: [horizontal, scale out, shard, several nodes, ingest rate, one machine]
      fails: [TimescaleDB, Partitioned tables in the relational database]
      depends: [InfluxDB, 'Metrics store (Prometheus, VictoriaMetrics)']
    - says:
        - Readings must stay in our existing relational database
        - We cannot take on a second database to run and back up
        - Measurements have to commit in the same transaction as our other tables
      cues: [existing database, second database, another database, same transaction, new datastore]
      fails: [InfluxDB, ClickHouse, 'Metrics store (Prometheus, VictoriaMetrics)', Azure Data Explorer, Google Cloud Bigtable]
      depends: [TimescaleDB]
    - says:
        - Years of raw points must be compressed by the database
        - We cannot afford to keep full-resolution history in uncompressed rows
        - Storage needs built-in columnar compression
      cues: [compress, uncompressed, columnar, full-resolution]
      fails: [Partitioned tables in the relational database]

- topic: Graph data store
  type: technology_selection
  asks:
    - Do we need a graph database, and which one?
    - How do we find who is connected to whom through many steps?
    - Where should we store a network of nodes and relationships for traversal?
    - Storage for the knowledge graph
    - Our friends-of-friends query joins the same table five times and never finishes. What would handle it?
    - Investigators want to spot rings of accounts that share phones, cards and addresses. Where should we keep those links?
    - We load every dependency into NetworkX to find shortest paths, and it no longer fits in memory. What should we use?
    - We have ontologies and linked entities, and people suggest SPARQL, Cypher or Gremlin. What should hold them?
    - Asking what is affected if one component fails means following many-to-many links, with cycles, to any depth. Is SQL enough?
  criteria:
    Traversal speed: How well does it follow many hops at our scale?
    Expressiveness: How naturally can we state path and pattern queries?
    Operability: How little does it add to what we run and synchronise?
    Familiarity: How quickly can the team become productive with it?
  options:
    - name: Native graph database (Neo4j)
      aliases: [Neo4j, AuraDB, Memgraph]
      what: A property graph store that follows relationships directly and is queried in Cypher.
      fits: Deep, variable paths and pattern matching are central to the product.
      misfits: Queries are shallow, or a second database and commercial clustering are hard to justify.
      hosting: either
      can: [Cypher, graph algorithms, transactions]
    - name: Edge tables with recursive SQL
      aliases: [recursive CTE, adjacency table, PostgreSQL]
      what: Nodes and edges kept in relational tables and walked with recursive queries.
      fits: The graph is modest, paths are short, and the rest of the data is relational.
      misfits: Traversals are deep and branch widely, making the SQL slow and hard to read.
      hosting: either
      can: [transactions, joins, foreign keys]
    - name: Amazon Neptune
      aliases: [Neptune]
      what: A managed graph service for both property graphs and RDF.
      fits: The team is on AWS and wants a replicated graph with no servers to maintain.
      misfits: The graph is small, or must also run locally and on other clouds.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [Gremlin, openCypher, SPARQL]
    - name: Apache AGE
      aliases: [PostgreSQL graph extension]
      what: A PostgreSQL extension that runs Cypher queries over graphs stored in tables.
      fits: The team wants graph syntax while keeping one database and its transactions.
      misfits: The host does not offer the extension, or deep traversals must be very fast.
      hosting: either
      vendor: Apache Software Foundation
      licence: open-source
      needs: [PostgreSQL]
      can: [openCypher, transactions, joins]
    - name: RDF triple store (GraphDB, Jena)
      aliases: [GraphDB, Apache Jena, Fuseki, Stardog, Virtuoso]
      what: A store of subject, predicate and object statements, queried in SPARQL.
      fits: Data follows shared ontologies, needs inference, or is exchanged as linked data.
      misfits: The team has no semantic web skills and only needs application traversals.
      hosting: either
      can: [SPARQL, inference, federation]
    - name: Distributed graph database (JanusGraph, TigerGraph)
      aliases: [JanusGraph, TigerGraph, NebulaGraph]
      what: A graph store that partitions its vertices and edges across a cluster.
      fits: The graph is too large for any single machine.
      misfits: The graph fits one server, so the cluster adds only latency and operational work.
      hosting: either
      can: [sharding, parallel traversal]
  must_haves:
    - says:
        - It must support RDF and SPARQL
        - We must publish linked data that follows an ontology
        - We cannot use a model that does not follow the W3C semantic web standards
        - Partners exchange triples with us and query shared OWL vocabularies
      cues: [RDF, SPARQL, ontolog, linked data, triples, OWL, W3C, semantic web]
      fails: [Edge tables with recursive SQL, Apache AGE, 'Distributed graph database (JanusGraph, TigerGraph)']
      depends: [Native graph database (Neo4j)]
    - says:
        - The graph must stay in our existing relational database
        - We cannot operate a second database
        - Operations has refused to run one more kind of database
        - Relationships have to live beside our PostgreSQL tables and commit with them
      cues: [existing relational, existing database, second database, another database, same transaction, kind of database, new datastore]
      fails: [Native graph database (Neo4j), Amazon Neptune, 'RDF triple store (GraphDB, Jena)', 'Distributed graph database (JanusGraph, TigerGraph)']
    - says:
        - Queries must be written in Cypher
        - We need a property graph query language such as Cypher or Gremlin
        - We cannot rewrite our Cypher queries in another language
        - Analysts write path patterns in a property graph query language
      cues: [Cypher, openCypher, Gremlin, GQL, graph query language]
      fails: [Edge tables with recursive SQL, 'RDF triple store (GraphDB, Jena)']
      depends: ['Distributed graph database (JanusGraph, TigerGraph)']
    - says:
        - Graph algorithms must be built in
        - We cannot write PageRank and community detection ourselves
        - Analysts run centrality and weighted shortest paths over the whole network
      cues: [graph algorithm, PageRank, community detection, centrality, shortest path]
      fails: [Edge tables with recursive SQL, Apache AGE]
      depends: [Amazon Neptune, 'RDF triple store (GraphDB, Jena)']

- topic: File and object storage
  type: technology_selection
  asks:
    - Which object store should hold our files and blobs?
    - Where do we put the pictures and PDFs that users upload?
    - Should attachments live in the database, on disk or in a bucket?
    - Storage of binary documents and media
    - Uploads land in a folder on the web server and vanish when the container restarts. Where should they go?
    - Scanned documents in a BLOB column have swollen the database to two terabytes. Where should we move them?
    - Our NFS share of photos keeps filling up, and every server has to mount it. What should replace it?
    - Egress charges for video downloads are now most of our S3 bill. Where else could the files live?
    - Attachments must stay in our own data centre, but we want buckets and presigned links. What should we run?
  criteria:
    Durability: How safe are files from loss?
    Cost: How cheap is it to store and to serve our volume?
    Operability: How little work is it to run, grow and back up?
    Integration: How easily do our application and clients read and write it?
  options:
    - name: Amazon S3
      aliases: [S3, Simple Storage Service]
      what: Managed buckets of objects with storage classes, lifecycle rules and signed links.
      fits: The team is on AWS and needs durable storage that grows without planning.
      misfits: Heavy downloads make egress expensive, or software needs a real file system.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [signed URLs, lifecycle rules, versioning, object lock]
    - name: Blobs in the database
      aliases: [BLOB column, bytea, GridFS, FILESTREAM]
      what: File contents kept in the database beside the records that own them.
      fits: Files are few and small, and must commit and be backed up with their records.
      misfits: Large files bloat backups and replicas and tie up database connections.
      hosting: either
      can: [transactions, single backup]
    - name: Local disk or network file system
      aliases: [NFS, Amazon EFS, Azure Files, Filestore, local filesystem, shared volume]
      what: Ordinary files in directories on an attached or shared volume.
      fits: There is one server, or existing software expects paths and in-place writes.
      misfits: Instances are disposable and numerous, or clients should transfer files directly.
      hosting: either
      can: [POSIX access, in-place writes, file locks]
    - name: Self-hosted object store (Ceph, SeaweedFS)
      aliases: [Ceph, SeaweedFS, MinIO, Garage]
      what: An S3-compatible service run on the organisation's own disks.
      fits: Files must stay on the premises while applications use the usual object interface.
      misfits: Nobody can take responsibility for disks, upgrades and durability.
      hosting: self-hosted
      can: [S3 API, signed URLs, replication]
    - name: Azure Blob Storage
      aliases: [Azure Blob, Azure Data Lake Storage, ADLS]
      what: Managed containers of blobs with access tiers and shared access signatures.
      fits: The team is on Azure and wants storage tied to its identities and networks.
      misfits: Tools only speak the S3 interface, or much data leaves Azure.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [signed URLs, lifecycle rules, immutability policies]
    - name: Google Cloud Storage
      aliases: [GCS]
      what: Managed buckets in one or several regions, with storage classes and signed links.
      fits: The team is on Google Cloud and its services and analytics read the files.
      misfits: Much data is served to other clouds or the internet, making egress expensive.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [signed URLs, lifecycle rules, retention locks]
    - name: Low-egress object store (Cloudflare R2, Backblaze B2)
      aliases: [Cloudflare R2, Backblaze B2, Wasabi]
      what: An S3-compatible service that charges little or nothing for downloads.
      fits: Files are downloaded often and bandwidth dominates the bill.
      misfits: The design relies on a large cloud's identities, private networks or every S3 feature.
      hosting: managed
      licence: proprietary
      can: [S3 API, signed URLs, cheap egress]
  must_haves:
    - says:
        - Clients must upload and download directly with signed URLs
        - File transfers must bypass our application servers
        - Large uploads may not pass through our application servers
        - Browsers send files straight to storage with a link that expires
      cues: [signed URL, presigned, pre-signed, directly, bypass, straight to, expiring link]
      fails: [Blobs in the database, Local disk or network file system]
    - says:
        - It must offer the S3 API
        - Our tools only work with S3-compatible storage
        - We cannot rewrite the tools that only speak the S3 protocol
        - Our code and backup software talk to buckets through the S3 SDK
      cues: [S3 API, S3-compatible, S3 compatible, S3 protocol, S3 SDK]
      fails: [Blobs in the database, Local disk or network file system, Azure Blob Storage]
      depends: [Google Cloud Storage]
    - says:
        - Files must be reachable as a POSIX file system
        - The software needs a mounted directory with file locks
        - We cannot change the legacy program that opens and renames files by path
        - The software needs a shared directory that it can seek in and append to
      cues: [POSIX, mount, file lock, file system, filesystem, shared directory, by path, SMB]
      fails: [Blobs in the database, 'Low-egress object store (Cloudflare R2, Backblaze B2)']
      depends: [Amazon S3, Azure Blob Storage, Google Cloud Storage, 'Self-hosted object store (Ceph, SeaweedFS)']
    - says:
        - Stored files must be immutable for a retention period
        - Regulators require write-once storage
        - Nobody, not even an administrator, may alter or delete a stored document
        - The regulator requires tamper-proof copies for seven years
      cues: [immutab, WORM, write-once, object lock, legal hold, tamper, write once]
      fails: [Blobs in the database]
      depends: [Local disk or network file system, 'Self-hosted object store (Ceph, SeaweedFS)', 'Low-egress object store (Cloudflare R2, Backblaze B2)']
    - says:
        - A file must commit in the same transaction as its record
        - We cannot have orphaned files or rows that point to missing ones
        - One database backup has to restore the records and their attachments together
      cues: [same transaction, orphan, atomic, one database backup]
      fails: [Amazon S3, Local disk or network file system, 'Self-hosted object store (Ceph, SeaweedFS)', Azure Blob Storage, Google Cloud Storage, 'Low-egress object store (Cloudflare R2, Backblaze B2)']
    - says:
        - Files must stay on hardware that we own
        - Documents may not leave our data centre
        - The site is air-gapped and has no route to public storage
      cues: [own hardware, our data cent, air-gap, on-prem]
      fails: [Amazon S3, Azure Blob Storage, Google Cloud Storage, 'Low-egress object store (Cloudflare R2, Backblaze B2)']
    - says:
        - Nobody must have to look after disks or storage servers
        - We have no staff to replace drives and plan capacity
        - Storage has to grow without limit and without any work from us
      cues: [replace drives, plan capacity, capacity planning, storage servers]
      fails: ['Self-hosted object store (Ceph, SeaweedFS)']
      depends: [Blobs in the database, Local disk or network file system]
