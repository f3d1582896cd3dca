- topic: Data warehouse
  type: technology_selection
  asks:
    - Which data warehouse or OLAP engine should we use?
    - Where do we bring all the company's data together so that analysts can query it?
    - What should run large analytical SQL queries over years of history?
    - Selection of the analytics data platform
    - Analysts export CSVs from five systems and join them in Excel every month. Where should all of it live?
    - A GROUP BY over two billion rows takes hours on our analytics Postgres box. What should we move to?
    - Our on-premises Teradata appliance is full and its licence is up for renewal. What replaces it?
    - Analysts' ad hoc queries queue behind each other, and we pay for the cluster all night while it idles. What would suit us better?
    - Marketing wants to join terabytes of clickstream with sales and support history in SQL. What do we run that on?
  criteria:
    Performance: How quickly does it answer our analytical queries as data and users grow?
    Cost: How low and predictable is the bill for our pattern of use?
    Operability: How little tuning and administration does it need?
    Ecosystem: How well does it work with our sources, cloud and reporting tools?
  options:
    - name: Snowflake
      aliases: [Snowflake Data Cloud]
      what: A managed SQL warehouse whose independent compute clusters share one store.
      fits: Several teams need isolated SQL workloads and data sharing with little administration.
      misfits: Usage-based spending is hard to control, or the data must stay on the premises.
      hosting: managed
      vendor: Snowflake
      licence: proprietary
      can: [workload isolation, data sharing, time travel]
    - name: Google BigQuery
      aliases: [BigQuery]
      what: A serverless warehouse that charges for data scanned or for reserved capacity.
      fits: The team is on Google Cloud and wants large, irregular queries with no clusters.
      misfits: The data lives in another cloud, or careless scans make costs unpredictable.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [serverless queries, streaming ingestion, time travel]
    - name: Databricks
      aliases: [Databricks SQL, Azure Databricks]
      what: A managed platform that runs SQL and Spark over open tables in object storage.
      fits: Data engineering, machine learning and reporting share the same large data sets.
      misfits: A small team needs only SQL reporting and would carry needless platform complexity.
      hosting: managed
      vendor: Databricks
      licence: proprietary
      can: [open table formats, Spark, notebooks, streaming]
    - name: Amazon Redshift
      aliases: [Redshift, Redshift Serverless]
      what: A columnar warehouse on AWS, either provisioned or serverless.
      fits: The data is on AWS and the reporting load is steady.
      misfits: The team wants portability between clouds, or has no time for workload tuning.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [querying S3, data sharing, materialised views]
    - name: ClickHouse
      aliases: [ClickHouse Cloud]
      what: A columnar database built for fast aggregation over freshly ingested events.
      fits: Dashboards inside a product need quick answers for many users at once.
      misfits: Models rely on many large joins and frequent updates of single rows.
      hosting: either
      vendor: ClickHouse
      licence: open-source
      can: [low-latency queries, streaming ingestion, compression]
    - name: PostgreSQL as the warehouse
      aliases: [PostgreSQL, Postgres]
      what: A separate PostgreSQL instance that holds copied and modelled data for analysis.
      fits: The data is modest and the team wants familiar tools at a fixed cost.
      misfits: Queries scan very large tables, which a row store on one server does slowly.
      hosting: either
      licence: open-source
      can: [materialised views, indexes, transactions]
    - name: Query engine on a data lake (Trino, Athena)
      aliases: [Trino, Presto, Amazon Athena, Starburst, Dremio]
      what: A distributed SQL engine that reads open files where they lie in object storage.
      fits: Data is already in a lake and storage should stay cheap and independent of the engine.
      misfits: Nobody can maintain file layout and catalogues, or dashboards need consistently quick answers.
      hosting: either
      can: [open table formats, federated queries]
    - name: Microsoft Fabric
      aliases: [Fabric Warehouse, Azure Synapse, Synapse Analytics]
      what: A managed suite of warehouse, lakehouse and pipelines that shares capacity with Power BI.
      fits: The organisation is on Azure and reports through Power BI.
      misfits: Workloads would compete for shared capacity, or the team avoids one vendor's suite.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [T-SQL, open table formats, Spark]
  must_haves:
    - says:
        - It must handle hundreds of terabytes
        - The warehouse must grow to petabyte scale
        - We cannot fit our history on a single database server
        - Analysts scan hundreds of billions of rows
      cues: [terabyte, petabyte, TB, PB, billions, single database]
      fails: [PostgreSQL as the warehouse]
    - says:
        - Customer-facing queries must return in under a second
        - We need sub-second answers at high concurrency
        - Users of our product cannot wait seconds for a chart
        - In-app dashboards must answer in a few hundred milliseconds
      cues: [sub-second, subsecond, under a second, customer-facing, in-app, milliseconds]
      fails: ['Query engine on a data lake (Trino, Athena)']
      depends: [Snowflake, Google BigQuery, Databricks, Amazon Redshift, PostgreSQL as the warehouse, Microsoft Fabric]
    - says:
        - Data must stay in open formats in our own buckets
        - Other engines must be able to read the tables as Iceberg or Parquet
        - We may not load our data into a vendor's proprietary storage
        - Other engines must read the same files in our object store
      cues: [open format, open table, Iceberg, Parquet, own bucket, proprietary storage, same files, other engines]
      fails: [PostgreSQL as the warehouse]
      depends: [Snowflake, Google BigQuery, Amazon Redshift, ClickHouse, Microsoft Fabric]
    - says:
        - Data must stay in our own data centre
        - The regulator does not allow these records in a public cloud
        - The analytics cluster has no connection to the internet
      cues: [data centre, data center, on-prem, public cloud, air-gap, internet]
      fails: [Snowflake, Google BigQuery, Databricks, Amazon Redshift, Microsoft Fabric]
    - says:
        - The monthly cost must be fixed, however much we query
        - Finance has refused billing by credits or by bytes scanned
        - A careless query may not raise the bill
      cues: [fixed, credits, scanned, bill, usage-based, consumption]
      fails: [Snowflake, Databricks]
      depends: [Google BigQuery, Amazon Redshift, ClickHouse, 'Query engine on a data lake (Trino, Athena)']

- topic: Lakehouse table format
  type: technology_selection
  asks:
    - Which open table format should our lakehouse use?
    - Iceberg, Delta Lake or Hudi?
    - How do we safely update and delete rows among the files in our data lake?
    - Adopt a transactional table layer on object storage
    - Erasing one customer means rewriting whole folders of Parquet files in S3. Is there a better way?
    - When a Spark job dies midway, readers see half-written partitions in the bucket. How do we make writes all or nothing?
    - Renaming a column breaks our Hive tables, and listing millions of small files takes minutes. What should we move to?
    - A bad load overwrote yesterday's data in the lake, and we had no snapshot to roll back to. What would give us that?
    - Spark and Trino both need to MERGE into the same data sets in the lake without corrupting them. What should we adopt?
  criteria:
    Engine support: How well can all our engines read and write it?
    Update performance: How well does it handle our merges and deletions?
    Maintenance: How little compaction and catalogue work does it need?
    Independence: How free does it leave us to change vendor?
  options:
    - name: Apache Iceberg
      aliases: [Iceberg, Amazon S3 Tables]
      what: A table format that tracks files in snapshots and commits through a catalogue.
      fits: Several engines and vendors must share tables whose schemas and partitions evolve.
      misfits: Nobody will run a catalogue and compaction, or tiny commits arrive constantly.
      vendor: Apache Software Foundation
      licence: open-source
      can: [transactions, time travel, partition evolution, schema evolution]
    - name: Delta Lake
      aliases: [Delta tables, delta-rs]
      what: A table format that records changes to Parquet files in an ordered transaction log.
      fits: Most processing runs on Databricks, Spark or Microsoft Fabric.
      misfits: Other engines must write the tables and lag behind its newer features.
      vendor: Linux Foundation
      licence: open-source
      can: [transactions, time travel, change feed, schema evolution]
    - name: Apache Hudi
      aliases: [Hudi]
      what: A table format with record indexes and services for frequent upserts.
      fits: Change streams update keyed records continually and consumers read incrementally.
      misfits: Tables are mostly appended, so its tuning and narrower engine support are not repaid.
      vendor: Apache Software Foundation
      licence: open-source
      can: [upserts, incremental queries, transactions, time travel]
    - name: Plain partitioned Parquet
      aliases: [Hive tables, Hive-style partitioning, no table format]
      what: Files in directories named by partition, with no transaction layer.
      fits: One job appends or replaces whole partitions and every tool must read them.
      misfits: Rows must be changed, or readers must never see a half-finished write.
      licence: open-source
      can: [partition pruning, universal readers]
    - name: Apache Paimon
      aliases: [Paimon]
      what: A table format that uses log-structured merge trees for streaming updates.
      fits: Flink jobs write keyed changes that must be queryable soon afterwards.
      misfits: The team's warehouses and query services do not support it.
      vendor: Apache Software Foundation
      licence: open-source
      can: [upserts, changelog streams, time travel]
  must_haves:
    - says:
        - Concurrent writes must be ACID
        - Readers must never see a partial write
        - Readers may never see the output of a half-finished job
        - Several pipelines commit to the same table at once without corrupting it
      cues: [ACID, atomic, transaction, partial write, concurrent, half-finished, corrupt, same table]
      fails: [Plain partitioned Parquet]
    - says:
        - We must query a table as it was earlier
        - Time travel and rollback are required
        - We cannot lose the previous state when a bad load overwrites it
        - Auditors must reproduce a report from the data as of last quarter
      cues: [time travel, snapshot, rollback, roll back, as it was, as of, previous state, reproduce]
      fails: [Plain partitioned Parquet]
    - says:
        - Partitioning must change without rewriting data
        - We need partition evolution
        - We cannot reload petabytes to go from monthly to daily partitions
        - A new partition scheme must apply while the old files stay in place
      cues: [partition evolution, repartition, without rewriting, partition scheme, partitions]
      fails: [Plain partitioned Parquet]
      depends: [Delta Lake, Apache Hudi, Apache Paimon]
    - says:
        - Single rows must be updated and deleted in place
        - We cannot rewrite whole partitions by hand for each erasure request
        - Change feeds from our databases must be merged in as upserts
      cues: [upsert, erasure, delete, merge, GDPR]
      fails: [Plain partitioned Parquet]
    - says:
        - Tools that understand only plain files must read the data
        - Recipients cannot install a table library or consult a catalogue
        - Listing a folder must give exactly the current data
      cues: [plain files, table library, folder, metadata layer]
      fails: [Apache Iceberg, Delta Lake, Apache Hudi, Apache Paimon]
    - says:
        - Snowflake, Athena and Trino must all write to the same tables
        - We cannot require Spark or Flink for every write
        - Our SQL warehouse must update the tables natively
      cues: [all write, every write, natively, multi-engine]
      fails: [Apache Hudi, Apache Paimon]
      depends: [Delta Lake, Plain partitioned Parquet]

- topic: File format for analytics
  type: technology_selection
  asks:
    - Which file format should our analytical data sets be stored in?
    - Our CSV dumps are huge and slow to load, so what should we write instead?
    - Should files in the data lake be columnar or row-based?
    - Standard format for bulk data exports and the raw zone
    - Commas and line breaks inside fields keep breaking our exports, and leading zeros vanish on loading. What should we write instead?
    - Athena scans gigabytes of gzipped JSON when we only want three columns. How should we save those files?
    - Data scientists pass around pickles and spreadsheets, and pandas guesses the column types differently each time. What should we standardise on?
    - Our daily dumps are uncompressed text and fill the bucket. What would be smaller and quicker to read?
    - We hand bulk extracts to teams using Python, R and Spark, and want the schema to travel inside the file. What do we send?
  criteria:
    Scan speed: How quickly can queries read the columns that they need?
    Size: How compactly does it store our data?
    Schema: How well does it carry types and allow them to change?
    Tool support: How widely can our tools and recipients read it?
  options:
    - name: Apache Parquet
      aliases: [Parquet]
      what: A compressed columnar format with an embedded schema and statistics for skipping data.
      fits: Files are written in batches and scanned by column from many engines.
      misfits: Records are appended one by one, or people must read the files in an editor.
      licence: open-source
      can: [column pruning, compression, nested types]
    - name: CSV
      aliases: [TSV, comma-separated values]
      what: Plain text with one row on each line and no declared types.
      fits: Small, flat tables go to spreadsheets or to partners with unknown tools.
      misfits: Data is large or nested, or ambiguous types and quoting cause errors.
      can: [readable text, appending, spreadsheet import]
    - name: Apache Avro
      aliases: [Avro]
      what: A binary row format that carries its schema and has rules for changing it.
      fits: Whole records are landed from streams while their schema evolves.
      misfits: Queries read a few columns of wide tables and must scan everything.
      licence: open-source
      can: [schema evolution, appending, nested types]
    - name: JSON Lines
      aliases: [JSONL, NDJSON, newline-delimited JSON]
      what: Plain text with one JSON object on each line.
      fits: Raw events of varying shape must be captured and inspected easily.
      misfits: Large volumes are queried repeatedly, making size and parsing costly.
      can: [readable text, appending, nested types]
    - name: Apache ORC
      aliases: [ORC]
      what: A compressed columnar format with built-in indexes, native to Hive.
      fits: The platform is built on Hive and its transactional tables.
      misfits: Newer warehouses and data frame libraries support it less fully than Parquet.
      licence: open-source
      can: [column pruning, compression, nested types]
    - name: Apache Arrow IPC
      aliases: [Arrow, Feather]
      what: Columns written in their in-memory layout, so that readers can map them without decoding.
      fits: Intermediate results pass quickly between processes and languages.
      misfits: Files are kept for years, where size and warehouse support matter more.
      licence: open-source
      can: [zero-copy reads, column pruning, nested types]
  must_haves:
    - says:
        - Files must be human-readable
        - Recipients must be able to open them in a text editor
        - Recipients cannot install special tools to look inside a file
        - Staff must be able to check the files in Notepad
      cues: [human-readable, human readable, text editor, plain text, Notepad, special tools]
      fails: [Apache Parquet, Apache Avro, Apache ORC, Apache Arrow IPC]
    - says:
        - Each file must carry its schema and types
        - The format must be typed and self-describing
        - Readers may not have to guess whether a column is a date or a number
        - Decimals and timestamps must come back exactly as they were written
      cues: [schema, typed, self-describing, data types, guess, decimals, timestamps]
      fails: [CSV, JSON Lines]
    - says:
        - Queries must read only the columns that they need
        - The format must be columnar
        - We cannot pay to scan two hundred fields when a query uses three
        - The engine must skip the columns that a report does not use
      cues: [columnar, column pruning, only the columns, pushdown, scan, skip]
      fails: [CSV, Apache Avro, JSON Lines]
    - says:
        - Records must be appended to a file one at a time
        - Writers cannot buffer a large batch before flushing
        - A file cut short by a crash must still be readable
      cues: [append, one at a time, buffer, cut short]
      fails: [Apache Parquet, Apache ORC]
      depends: [Apache Arrow IPC]
    - says:
        - Records hold nested objects and lists
        - We cannot flatten our events into plain columns
        - Arrays and maps must keep their structure
      cues: [nested, flatten, arrays, hierarch]
      fails: [CSV]

- topic: Data ingestion tool
  type: technology_selection
  asks:
    - Which ELT tool should extract and load our sources into the warehouse?
    - How do we copy data from the CRM, billing and production databases to where analysts work?
    - Should we buy connectors or write our own extraction scripts?
    - Ingestion of SaaS and database sources into the data platform
    - Our Python scripts that pull from Salesforce and Stripe break whenever an API changes. What should we use instead?
    - Somebody downloads reports from the advertising platforms every Monday and uploads them to BigQuery. How do we automate that?
    - We reload every production table into the warehouse nightly, and it no longer finishes by morning. How do we sync only the changes?
    - Each new source costs an engineer two weeks of pagination, rate limits and token refresh before analysts see anything. What would be quicker?
    - Columns added in source systems never reach Snowflake, and deleted rows linger there. What should do the copying?
  criteria:
    Connectors: How well does it cover our sources?
    Maintenance: How little work do changed APIs and schemas cause us?
    Cost: How affordable is it as row volumes grow?
    Freshness: How soon does a change reach the destination?
  options:
    - name: Managed connectors (Fivetran)
      aliases: [Fivetran, Stitch, Hevo]
      what: A service whose vendor maintains connectors and loads sources on a schedule.
      fits: Sources are common applications and engineering time is scarcer than budget.
      misfits: Charges by changed row grow too high, or sources are unusual.
      hosting: managed
      licence: proprietary
      can: [SaaS connectors, change data capture, schema drift handling]
    - name: Airbyte
      aliases: [Airbyte Cloud]
      what: A connector platform with a large catalogue and a kit for building more.
      fits: The team wants ready-made connectors that it can run and extend itself.
      misfits: Nobody can run the platform or repair community connectors of uneven quality.
      hosting: either
      vendor: Airbyte
      can: [SaaS connectors, change data capture, custom connectors]
    - name: Custom extraction scripts
      aliases: [hand-written ETL, in-house connectors, Python scripts]
      what: The team's own scheduled code that reads each source and loads the destination.
      fits: Sources are few, stable or too unusual for any connector.
      misfits: Sources multiply, and paging, retries and schema changes consume the team.
      hosting: self-hosted
      can: [full control, any source]
    - name: Code-first loader (dlt, Meltano)
      aliases: [dlt, Meltano, Singer taps]
      what: A library or command that handles state, schemas and loading for pipelines defined in code.
      fits: Engineers want ingestion in version control, run by their existing scheduler.
      misfits: Non-programmers must add sources, or a vendor must answer for broken connectors.
      licence: open-source
      needs: [Python]
      can: [incremental loads, schema inference, custom connectors]
    - name: Debezium with Kafka Connect
      aliases: [Debezium, Kafka Connect]
      what: Connectors that read database logs and stream each change to a sink.
      fits: Database changes, including deletions, must arrive within seconds.
      misfits: Sources are mostly SaaS applications, or nightly loads would do.
      hosting: either
      licence: open-source
      needs: [Kafka]
      can: [change data capture, streaming, initial snapshots]
    - name: AWS Glue and DMS
      aliases: [AWS Glue, AWS DMS, Database Migration Service]
      what: Managed extraction jobs and database replication into AWS storage.
      fits: Sources and destinations are mainly databases and buckets on AWS.
      misfits: Many niche applications need connectors, or quick local debugging matters.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [change data capture, Spark jobs, schema crawling]
    - name: Azure Data Factory
      aliases: [ADF, Fabric Data Factory]
      what: Visually designed copy pipelines, with a runtime that reaches on-premises sources.
      fits: The destination is on Azure and sources include corporate databases.
      misfits: The team wants pipelines that are easy to review and test as code.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [visual design, on-premises sources, SaaS connectors]
    - name: Google Cloud Datastream
      aliases: [Datastream]
      what: Serverless replication of database changes into BigQuery or Cloud Storage.
      fits: Operational databases should appear in BigQuery with little delay or setup.
      misfits: Most sources are SaaS applications, or the destination is elsewhere.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [change data capture, backfill]
  must_haves:
    - says:
        - Changes must arrive within seconds
        - We need real-time replication of the source
        - We cannot wait for the next scheduled sync
        - A new order must be in the warehouse moments after it is committed
      cues: [seconds, real-time, real time, streaming, scheduled sync, moments, continuous]
      fails: [Managed connectors (Fivetran), Airbyte, 'Code-first loader (dlt, Meltano)']
      depends: [Custom extraction scripts, AWS Glue and DMS, Azure Data Factory, Google Cloud Datastream]
    - says:
        - Analysts must add sources without writing code
        - Setting up a source must be no-code
        - We have no engineers to spare for each new source
        - Marketing staff must connect a source from a web form
      cues: [no-code, low-code, without writing, without code, non-technical, no engineers, web form]
      fails: [Custom extraction scripts, 'Code-first loader (dlt, Meltano)', Debezium with Kafka Connect]
      depends: [AWS Glue and DMS]
    - says:
        - It must have ready-made connectors for our SaaS tools
        - We need prebuilt Salesforce and HubSpot connectors
        - We will not write and maintain a client for each vendor's API
        - Stripe, Zendesk and our advertising platforms must be supported from the first day
      cues: [ready-made, prebuilt, pre-built, Salesforce, HubSpot, out of the box, Stripe, Zendesk, NetSuite]
      fails: [Custom extraction scripts]
      depends: [Debezium with Kafka Connect, Google Cloud Datastream, AWS Glue and DMS]
    - says:
        - We must not be charged by rows or volume synced
        - Finance has refused a bill that grows with monthly active rows
        - Reloading a large table may not raise our fees
      cues: [active rows, per row, by rows, bill, fees]
      fails: [Managed connectors (Fivetran), Google Cloud Datastream]
      depends: [Airbyte, AWS Glue and DMS, Azure Data Factory]
    - says:
        - It must run as a library inside our existing jobs
        - We cannot add another platform, whether hosted or our own
        - Loads have to be plain code that runs in our current scheduler or CI
      cues: [library, another platform, existing jobs, plain code]
      fails: [Managed connectors (Fivetran), Airbyte, Debezium with Kafka Connect, AWS Glue and DMS, Azure Data Factory, Google Cloud Datastream]

- topic: Data transformation tool
  type: technology_selection
  asks:
    - What should we use to transform raw data into modelled warehouse tables?
    - How do we clean and combine loaded data without a tangle of copied SQL?
    - Should batch transformations be written in SQL models or in Spark?
    - Adopt a framework for the T in ELT
    - Our warehouse tables are built by hundreds of saved queries with no version control or tests. How should we manage them?
    - The logic for cleaning and deduplicating raw orders is pasted into a dozen notebooks. Where should it live?
    - Nobody dares touch the 3,000-line stored procedure that builds the revenue table. What should we rewrite it in?
    - The pandas script that joins and aggregates our raw data now runs out of memory. What should replace it?
    - Changing one staging view silently breaks tables downstream, and we have no lineage to tell us which. What should we build them with?
  criteria:
    Maintainability: How easily are transformations tested, reviewed and traced?
    Skills: How well does it suit the people who will write them?
    Scale: How well does it handle our largest tables?
    Cost: How little does it cost in compute and licences?
  options:
    - name: dbt
      aliases: [dbt Core, dbt Cloud, data build tool]
      what: Templated SQL models that are built in dependency order inside the warehouse, with tests.
      fits: Analysts know SQL and want version control, documentation and lineage.
      misfits: The logic is procedural or streaming, or the data is not in a SQL engine.
      hosting: either
      vendor: dbt Labs
      can: [lineage, data tests, incremental models]
    - name: Apache Spark
      aliases: [Spark, PySpark, Databricks jobs, Amazon EMR, AWS Glue]
      what: A distributed engine for transformations written with data frames or SQL.
      fits: Data is very large or semi-structured and the logic needs a general language.
      misfits: The data fits one machine or a warehouse, making cluster tuning needless.
      hosting: either
      vendor: Apache Software Foundation
      licence: open-source
      can: [distributed processing, custom code, streaming]
    - name: Stored procedures and scheduled SQL
      aliases: [stored procedures, scheduled queries, SQL scripts]
      what: SQL kept in the database and run by its own scheduler.
      fits: There are few transformations and no appetite for another tool.
      misfits: Models multiply, and their order, tests and lineage must be tracked by hand.
      can: [in-database processing, procedural SQL]
    - name: Single-node data frames (pandas, Polars, DuckDB)
      aliases: [pandas, Polars, DuckDB]
      what: Scripts that transform data with an in-process engine on one machine.
      fits: Data is of moderate size and the team wants ordinary code and unit tests.
      misfits: Data outgrows one machine, or analysts need shared lineage and documentation.
      licence: open-source
      can: [custom code, local development]
    - name: SQLMesh
      aliases: [Tobiko SQLMesh]
      what: A framework that parses SQL models and rebuilds only what a change affects.
      fits: Rebuilding development environments and backfilling incremental models is costly.
      misfits: The team relies on dbt's packages, integrations and pool of experienced people.
      licence: open-source
      can: [column lineage, virtual environments, unit tests]
    - name: Visual ETL tool (Informatica, Talend, Matillion)
      aliases: [Informatica, Talend, Matillion, SSIS, Alteryx]
      what: Transformations drawn as flows in a graphical designer.
      fits: The authors are not programmers and the organisation wants vendor support.
      misfits: Changes must be reviewed as text, or licences and lock-in are unwelcome.
      hosting: either
      licence: proprietary
      can: [visual design, connectors, lineage]
    - name: Dataform
      aliases: [BigQuery Dataform]
      what: Managed SQL workflows with dependencies and assertions for BigQuery.
      fits: Everything is in BigQuery and the team wants no separate tool to host.
      misfits: Other warehouses must be supported, or a large package ecosystem matters.
      hosting: managed
      vendor: Google
      needs: [Google Cloud]
      can: [lineage, data tests, incremental models]
  must_haves:
    - says:
        - Analysts who only know SQL must be able to write the models
        - Transformations must be plain SQL
        - We cannot ask our analysts to learn Python or Scala
        - The people who own the models write nothing but SELECT statements
      cues: [only know SQL, plain SQL, SQL only, SQL-only, in SQL, SELECT, learn Python]
      depends: [Apache Spark, 'Single-node data frames (pandas, Polars, DuckDB)', 'Visual ETL tool (Informatica, Talend, Matillion)']
    - says:
        - Lineage must be produced automatically
        - We must trace each table to its sources
        - We cannot document by hand which tables feed which
        - Auditors must see where each reported figure comes from
      cues: [lineage, trace, dependency graph, tables feed, comes from]
      fails: ['Single-node data frames (pandas, Polars, DuckDB)']
      depends: [Apache Spark, Stored procedures and scheduled SQL]
    - says:
        - It must process more data than one machine can hold
        - Jobs must handle many terabytes
        - We cannot load the tables into one server's memory
        - The nightly run joins tens of billions of rows
      cues: [terabyte, petabyte, one machine, distributed, memory, billions]
      fails: ['Single-node data frames (pandas, Polars, DuckDB)']
    - says:
        - Transformations must be able to call Python libraries
        - We need custom Python logic in the pipeline
        - Some steps cannot be expressed in SQL at all
        - Our features are computed with scikit-learn and NumPy
      cues: [Python libraries, Python logic, Python code, machine learning, scikit, NumPy, expressed in SQL]
      fails: [Dataform]
      depends: [dbt, Stored procedures and scheduled SQL, 'Visual ETL tool (Informatica, Talend, Matillion)']
    - says:
        - All processing must happen inside the warehouse
        - We cannot run a separate compute cluster
        - Data may not be copied out of the database to be transformed
      cues: [inside the warehouse, in-warehouse, cluster, copied out]
      fails: [Apache Spark, 'Single-node data frames (pandas, Polars, DuckDB)']
      depends: ['Visual ETL tool (Informatica, Talend, Matillion)']
    - says:
        - Data tests and dependency ordering must come built in
        - We cannot keep working out the run order of scripts by hand
        - The tool must build models in the right order and stop when a quality check fails
      cues: [data tests, run order, right order, quality check]
      fails: [Stored procedures and scheduled SQL, 'Single-node data frames (pandas, Polars, DuckDB)']
      depends: [Apache Spark]
    - says:
        - It must transform images, audio and other unstructured files
        - Our inputs cannot be loaded into SQL tables first
        - The raw data is binary files that need custom parsers
      cues: [unstructured, images, binary files, parsers]
      fails: [Stored procedures and scheduled SQL, Dataform]
      depends: [dbt, SQLMesh, 'Visual ETL tool (Informatica, Talend, Matillion)']
    - says:
        - Pipelines must be built visually, with no code
        - Our data stewards cannot write SQL or Python
        - Mappings have to be drawn by drag and drop
      cues: [visual, no code, no-code, drag and drop, cannot write SQL]
      fails: [dbt, Apache Spark, Stored procedures and scheduled SQL, 'Single-node data frames (pandas, Polars, DuckDB)', SQLMesh, Dataform]

- topic: Data pipeline orchestration
  type: technology_selection
  asks:
    - Which orchestrator should schedule our data pipelines?
    - How do we make the nightly loads run in the right order and rerun the days that failed?
    - Airflow, Dagster or Prefect for our DAGs?
    - Scheduling and dependency management for ETL jobs
    - The load starts at two and the aggregation at three, and we just hope the first has finished. How should we chain them?
    - An ETL step failed overnight and nobody knew until the dashboards were empty. What would retry it and show us what ran?
    - Backfilling last month means logging into a server and running scripts by hand for each date. What would do that for us?
    - Our extracts, dbt runs and Spark jobs are scattered across crontabs and Jenkins. What should coordinate them?
    - Forty batch steps depend on each other, and one failure means restarting from the top. What should run them?
  criteria:
    Developer experience: How easily are pipelines written and tested locally?
    Recovery: How well does it retry, backfill and show what failed?
    Operability: How little work is the orchestrator itself to run?
    Integrations: How well does it connect to our data tools?
  options:
    - name: Apache Airflow
      aliases: [Airflow, Amazon MWAA, Cloud Composer, Astronomer]
      what: A scheduler of task graphs written in Python, with operators for most data systems.
      fits: Many scheduled batch pipelines touch many systems and experienced people are wanted.
      misfits: A small team must run its several components, or quick local testing matters most.
      hosting: either
      vendor: Apache Software Foundation
      licence: open-source
      needs: [Python]
      can: [backfills, retries, dependencies, sensors]
    - name: Dagster
      aliases: [Dagster Cloud]
      what: An orchestrator that models the tables and files produced, and their partitions.
      fits: The team wants lineage, freshness checks and testable pipelines around dbt.
      misfits: Jobs produce no data assets, or many Airflow pipelines would need rewriting.
      hosting: either
      licence: open-source
      needs: [Python]
      can: [asset lineage, backfills, retries, dependencies]
    - name: Prefect
      aliases: [Prefect Cloud]
      what: An orchestrator that turns ordinary Python functions into observed, retried flows.
      fits: Workflows are dynamic and existing scripts should need little change.
      misfits: The team needs partition-aware backfills or the widest range of ready operators.
      hosting: either
      licence: open-source
      needs: [Python]
      can: [dynamic workflows, retries, event triggers]
    - name: Cron and scripts
      aliases: [cron, crontab, Kubernetes CronJob]
      what: Scripts started at fixed times, with ordering left to the scripts themselves.
      fits: There are a few independent jobs that are easy to rerun by hand.
      misfits: Jobs depend on one another and need retries, backfills and a visible history.
      can: [fixed schedules, any language]
    - name: Argo Workflows
      aliases: [Argo]
      what: A Kubernetes controller that runs each step of a graph as a container.
      fits: Steps use different languages and the team already operates Kubernetes.
      misfits: Analysts author the pipelines, or starting a pod for each small step is too slow.
      hosting: self-hosted
      vendor: CNCF
      licence: open-source
      needs: [Kubernetes]
      can: [container steps, retries, dependencies]
    - name: AWS Step Functions
      aliases: [Step Functions]
      what: Serverless state machines that call AWS services in order.
      fits: Pipelines chain AWS jobs and nobody wants to run a scheduler.
      misfits: Date ranges are often backfilled, or lineage across pipelines matters.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [retries, event triggers, dependencies]
    - name: Azure Data Factory
      aliases: [ADF, Fabric pipelines]
      what: Managed, visually designed pipelines with schedule and time-window triggers.
      fits: Pipelines mostly copy data and start jobs on Azure.
      misfits: Control flow is complex, or pipelines must be tested locally as code.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [visual design, retries, backfills]
  must_haves:
    - says:
        - We must be able to backfill any range of dates
        - Past partitions must be rerun on demand
        - We cannot launch each missed day by hand after a fix
        - Last quarter's partitions must be recomputed with one command
      cues: [backfill, rerun, re-run, reprocess, missed day, recomput]
      fails: [Cron and scripts]
      depends: [Prefect, Argo Workflows, AWS Step Functions]
    - says:
        - A job must start only when its upstream jobs have succeeded
        - Dependencies between tasks must be enforced
        - We cannot rely on start times to keep steps in order
        - The report must wait until every load has finished without error
      cues: [upstream, dependenc, DAG, start times, wait until]
      fails: [Cron and scripts]
    - says:
        - Pipelines must be defined in Python and run locally
        - Developers must test workflows on their laptops
        - Engineers have refused to click pipelines together in a web designer
        - A whole pipeline must be testable with pytest on a developer's machine
      cues: [locally, laptop, defined in Python, local development, pytest, designer, developer's machine]
      fails: [Azure Data Factory]
      depends: [AWS Step Functions, Argo Workflows]
    - says:
        - Pipelines must be declared without writing Python
        - Our team cannot maintain Python code
        - Workflows have to be language-neutral configuration
      cues: [without writing Python, no Python, maintain Python, language-neutral, YAML]
      fails: [Prefect]
      depends: [Apache Airflow, Dagster]
    - says:
        - We cannot add an orchestration server or a subscription
        - Nobody will look after a scheduler with its own database and web UI
        - The few nightly jobs must run with what the operating system provides
      cues: [orchestration server, look after, own database, operating system]
      fails: [Apache Airflow, Dagster, Prefect, Argo Workflows]
      depends: [AWS Step Functions, Azure Data Factory]

- topic: Stream processing engine
  type: technology_selection
  asks:
    - Which stream processing framework should we use?
    - How do we keep running totals and spot patterns while events are still arriving?
    - What should compute windowed aggregations and joins over our event streams?
    - Engine for real-time stateful data processing
    - We must flag a card used five times within a minute, but our batch job notices the next day. What should do this?
    - Our Kafka consumers keep counters in memory and lose them at every restart or rebalance. What should we use instead?
    - Events arrive late and out of order, so our per-minute counts come out wrong. What handles that properly?
    - We need to match clicks with impressions from two live topics within seconds. What do we build that on?
    - A script recomputes rolling averages from scratch every five minutes, and alerts come too late. How do we calculate them continuously?
  criteria:
    Latency: How soon after an event is its result available?
    Correctness: How well does it handle state, late events and failures?
    Operability: How little work is it to deploy, upgrade and rescale?
    Skills: How well does it fit the languages and tools that we know?
  options:
    - name: Apache Flink
      aliases: [Flink, Flink SQL, Amazon Managed Service for Apache Flink]
      what: A distributed engine that processes events one by one with checkpointed state.
      fits: Jobs need large state, event-time windows and low latency at high volume.
      misfits: The logic is simple and nobody can look after checkpoints and clusters.
      hosting: either
      vendor: Apache Software Foundation
      licence: open-source
      can: [event time, exactly-once state, stream joins, SQL]
    - name: Kafka Streams
      aliases: [KStreams, ksqlDB]
      what: A Java library that runs stateful processing between Kafka topics inside an ordinary service.
      fits: Input and output are in Kafka and the team wants no processing cluster.
      misfits: Sources lie outside Kafka, or the team does not work on the JVM.
      needs: [Kafka, JVM]
      can: [event time, exactly-once state, stream joins]
    - name: Spark Structured Streaming
      aliases: [Spark Streaming, Spark, Databricks streaming]
      what: Spark's data frame queries run incrementally, usually in small batches.
      fits: The team already uses Spark and streams into lakehouse tables.
      misfits: Each event needs a response in milliseconds, or there is no Spark platform.
      hosting: either
      vendor: Apache Software Foundation
      licence: open-source
      can: [event time, shared batch code, SQL]
    - name: Plain consumers or functions
      aliases: [custom consumer, consumer service, Lambda consumer]
      what: Ordinary application code that reads events and keeps any state in a database.
      fits: Events are filtered or enriched one at a time.
      misfits: Windows, joins and late events would all have to be built by hand.
      can: [any language, simple deployment]
    - name: Streaming database (Materialize, RisingWave)
      aliases: [Materialize, RisingWave]
      what: A database that keeps SQL views up to date as their inputs change.
      fits: The logic is expressible in SQL and applications query the current result.
      misfits: Processing needs custom timers, procedural logic or calls to other systems.
      hosting: either
      can: [incremental views, stream joins, SQL]
    - name: Google Cloud Dataflow
      aliases: [Dataflow, Apache Beam]
      what: A managed, autoscaling runner for Apache Beam pipelines.
      fits: The team is on Google Cloud and wants one model for batch and streams.
      misfits: Jobs are simple, so Beam's model and always-on workers are not repaid.
      hosting: managed
      vendor: Google
      needs: [Google Cloud]
      can: [event time, exactly-once state, autoscaling]
    - name: Azure Stream Analytics
      aliases: [Stream Analytics]
      what: A managed service that runs SQL-like windowed queries over Azure event sources.
      fits: Telemetry in Event Hubs needs straightforward aggregation and alerts.
      misfits: The logic needs custom state or must run on other platforms.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [event time, windows, SQL]
  must_haves:
    - says:
        - Late and out-of-order events must be counted in the right window
        - We need event-time processing with watermarks
        - A reading that turns up an hour late may not be dropped or put in the wrong period
        - Totals must follow when things happened rather than when they arrived
      cues: [out-of-order, out of order, event-time, event time, watermark, late event, hour late, arrive late, happened]
      fails: [Plain consumers or functions]
    - says:
        - Results must follow events within milliseconds
        - Processing latency must be sub-second
        - We cannot wait for a micro-batch before declining a card
        - A fraud decision is due within 50 ms of the event
      cues: [millisecond, sub-second, subsecond, under a second, micro-batch, ms of]
      depends: [Spark Structured Streaming, Google Cloud Dataflow, Azure Stream Analytics, 'Streaming database (Materialize, RisingWave)']
    - says:
        - Jobs must be written in SQL
        - Analysts must define the streaming logic with SQL alone
        - Our analysts cannot write Java or Scala
        - The people who own the rules know only SQL
      cues: [in SQL, with SQL, SQL only, streaming SQL, only SQL, analysts]
      fails: [Plain consumers or functions]
      depends: [Kafka Streams, Google Cloud Dataflow]
    - says:
        - Each event must affect the result exactly once
        - Nothing may be counted twice after a crash
        - A restart may not inflate the billing totals
        - Counts must be exact after a crash and recovery
      cues: [exactly once, exactly-once, twice, double count, inflate, exact, duplicate]
      depends: [Plain consumers or functions, Azure Stream Analytics]
    - says:
        - It must run inside our own services, with no processing cluster
        - We cannot operate or rent a separate compute platform
        - Stream jobs have to deploy like any other application
      cues: [cluster, library, separate compute, any other application]
      fails: [Apache Flink, Spark Structured Streaming, 'Streaming database (Materialize, RisingWave)', Google Cloud Dataflow, Azure Stream Analytics]
    - says:
        - It must read from sources other than Kafka
        - We cannot copy everything into Kafka topics first
        - Our events arrive on Kinesis, Pub/Sub or Pulsar
      cues: [other than Kafka, into Kafka, Kinesis, Pub/Sub, Pulsar]
      fails: [Kafka Streams]
      depends: ['Streaming database (Materialize, RisingWave)', Azure Stream Analytics]

- topic: Business intelligence tool
  type: technology_selection
  asks:
    - Which BI tool should we use for dashboards and reports?
    - How can managers see the sales figures and make charts without asking an engineer?
    - What should provide self-service analytics on top of the warehouse?
    - Selection of a data visualisation and reporting platform
    - Every Monday someone pastes query results into Excel and emails charts to the directors. What should we give them instead?
    - Developers lose hours answering one-off requests for numbers from people who cannot write SQL. How can they help themselves?
    - Leadership wants KPIs on one screen, with filters and drill-down by region. What should we build it in?
    - The warehouse is ready, but business users have no way to explore it or draw a graph. What do we put on top?
    - Our Crystal Reports are ageing, and per-viewer licences stop us sharing dashboards widely. What should we switch to?
  criteria:
    Self-service: How easily can people without SQL answer their own questions?
    Governance: How well does it keep metrics consistent and data access controlled?
    Cost: How affordable is it for all our authors and viewers?
    Fit: How well does it connect to our data and embed where we need it?
  options:
    - name: Power BI
      aliases: [Microsoft Power BI, PowerBI]
      what: Microsoft's reporting suite, with semantic models and calculations in DAX.
      fits: The organisation uses Microsoft identity and Excel, and wants governed reports for many staff.
      misfits: Authors do not use Windows, or embedding requires costly capacity.
      hosting: either
      vendor: Microsoft
      licence: proprietary
      can: [semantic model, row-level security, embedding]
    - name: Tableau
      aliases: [Tableau Cloud, Tableau Server]
      what: A visual analysis tool for building rich, interactive dashboards.
      fits: Dedicated analysts explore data and need fine control of visualisation.
      misfits: Licences for many viewers are too costly, or metrics must be managed as code.
      hosting: either
      vendor: Salesforce
      licence: proprietary
      can: [visual exploration, row-level security, embedding]
    - name: Metabase
      aliases: [Metabase Cloud]
      what: A simple web tool for asking questions of a database by clicking or in SQL.
      fits: A small organisation wants self-service dashboards quickly.
      misfits: Modelling and charts are complex, or fine permissions are needed without a paid edition.
      hosting: either
      vendor: Metabase
      licence: open-source
      can: [query builder, subscriptions, embedding]
    - name: Apache Superset
      aliases: [Superset, Preset]
      what: A web platform of charts, dashboards and an SQL editor for many databases.
      fits: The users know SQL and the organisation wants no licence for each seat.
      misfits: Business users need a gentle tool, or nobody can maintain the deployment.
      hosting: either
      vendor: Apache Software Foundation
      licence: open-source
      can: [SQL editor, row-level security, embedding]
    - name: Looker
      aliases: [LookML]
      what: A reporting service that generates warehouse queries from a model kept in Git.
      fits: Metrics must be defined once and explored consistently across a large organisation.
      misfits: The budget is small, or nobody can maintain its modelling layer.
      hosting: managed
      vendor: Google
      licence: proprietary
      can: [semantic model, version control, row-level security, embedding]
    - name: Amazon QuickSight
      aliases: [QuickSight, Quick Sight]
      what: A serverless dashboard service connected to AWS data sources.
      fits: The data is on AWS and many people view dashboards occasionally.
      misfits: Analysts need advanced modelling or highly customised visuals.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [embedding, row-level security, in-memory cache]
    - name: Dashboards built in code
      aliases: [Streamlit, Plotly Dash, custom dashboards, Shiny]
      what: Pages that developers write with charting libraries over their own queries.
      fits: A few fixed views must match the product exactly.
      misfits: Every new question would wait for a developer.
      can: [custom design, version control, embedding]
  must_haves:
    - says:
        - Business users must build reports without SQL or code
        - Non-technical staff need self-service
        - Managers cannot wait for a developer each time they have a new question
        - Finance staff must make their own charts by drag and drop
      cues: [self-service, self-serve, non-technical, without SQL, business users, drag and drop, own charts]
      fails: [Dashboards built in code]
      depends: [Apache Superset]
    - says:
        - There must be no licence fee for each user
        - We cannot pay per seat
        - We cannot buy a licence for each of thousands of viewers
        - Giving the whole company access must cost nothing extra
      cues: [per seat, per-seat, per user, per-user, each user, viewers, named user]
      fails: [Looker]
      depends: [Power BI, Tableau, Amazon QuickSight, Metabase]
    - says:
        - Viewers must see only their own rows
        - Row-level security is required
        - One customer may never see another's figures
        - Each regional manager is limited to the records of that region
      cues: [row-level, row level, own rows, own data, another's, tenant, limited to]
      depends: [Metabase, Dashboards built in code]
    - says:
        - Reports must be fully authored on Macs and Linux
        - We cannot install a Windows desktop application
        - All modelling and design must happen in the browser
      cues: [Macs, macOS, MacBook, Linux, desktop, in the browser]
      depends: [Power BI, Tableau]
    - says:
        - We cannot pay for BI software at all
        - There is no budget for a reporting subscription
        - The tool must be free to run on our own server
      cues: [no budget, free, cannot pay, subscription]
      fails: [Power BI, Tableau, Looker, Amazon QuickSight]
    - says:
        - Metrics must be defined as code and reviewed in Git
        - Nobody may change a revenue definition by clicking in a UI
        - The semantic model has to be text files that go through pull requests
      cues: [as code, Git, pull request, version control]
      depends: [Power BI, Tableau, Metabase, Apache Superset, Amazon QuickSight]
    - says:
        - Finance must pivot on the live model from Excel
        - Our accountants have refused to leave their spreadsheets
        - Excel pivot tables have to connect straight to the governed data
      cues: [Excel, pivot, spreadsheet]
      fails: [Metabase, Apache Superset, Amazon QuickSight, Dashboards built in code]
      depends: [Tableau, Looker]

- topic: Analytics data modelling
  type: data_model
  asks:
    - Which modelling approach should structure our warehouse tables?
    - Star schema, Data Vault or one big table?
    - How do we lay out the analysts' tables so that everybody gets the same numbers?
    - Adopt dimensional modelling for the data marts
    - Analysts join fourteen raw tables for a simple sales question and often double count. How should we reshape them?
    - When a customer changes region, last year's sales move with them in the warehouse. How should we structure those tables?
    - Each department built its own mart, with a different idea of a customer and an order. What design should they share?
    - We keep arguing about facts, dimensions and grain versus just flattening everything for the dashboards. Which way should we go?
    - Our warehouse mirrors the source systems, so every upstream redesign or acquisition forces a rebuild. How should we organise it?
  criteria:
    Usability: How easily can analysts write correct queries against it?
    Adaptability: How well does it absorb new and changing sources?
    History: How well does it show what was true at an earlier time?
    Effort: How little work is it to build and maintain?
  options:
    - name: Star schema (Kimball)
      aliases: [Star schema, Kimball, dimensional modelling, facts and dimensions, snowflake schema]
      what: Fact tables at a declared grain, joined to shared descriptive dimensions.
      fits: Many reports slice the same measures and need consistent definitions.
      misfits: Business processes are still unclear, or nobody has time to maintain shared dimensions.
    - name: One big table
      aliases: [OBT, wide tables, denormalised tables]
      what: A wide table for each subject, with every attribute joined in beforehand.
      fits: A columnar engine serves a few known dashboards that should need no joins.
      misfits: Attributes change often, or repeated logic drifts apart between tables.
    - name: Data Vault
      aliases: [hubs links and satellites, raw vault]
      what: Insert-only hubs, links and satellites that record what each source said and when.
      fits: Many changing sources must be integrated with a full audit trail.
      misfits: The team is small, since tables multiply and reporting needs another layer on top.
    - name: Normalised warehouse (Inmon, 3NF)
      aliases: [Normalised enterprise warehouse, Inmon, third normal form, 3NF]
      what: One integrated, normalised model of the business from which marts are derived.
      fits: A large organisation with stable concepts needs a single governed core.
      misfits: Results are needed soon, and the enterprise model would take too long to agree.
    - name: Source-shaped tables with views
      aliases: [schema on read, query raw tables]
      what: Copies of operational tables, lightly cleaned by views and queried as they are.
      fits: There are few sources and the analysts know them well.
      misfits: Source changes break reports, and each analyst defines metrics differently.
  must_haves:
    - says:
        - Reports must show attributes as they were at the time
        - We must track slowly changing dimensions
        - Last year's sales may not move when a customer changes region
        - We must keep every past version of a customer's details
      cues: [as they were, slowly changing, SCD, point-in-time, histor, past version, changes region]
      fails: [Source-shaped tables with views]
      depends: [One big table, 'Normalised warehouse (Inmon, 3NF)']
    - says:
        - Business users must query it directly with few joins
        - The model must be simple enough for self-service
        - Analysts cannot be expected to join a dozen tables for one figure
        - Managers pick fields straight from the tables in the BI tool
      cues: [self-service, few joins, business users, without joins, dozen tables, BI tool]
      fails: [Data Vault, 'Normalised warehouse (Inmon, 3NF)', Source-shaped tables with views]
    - says:
        - Every value must be auditable back to its source and load
        - Auditors must see what each source delivered
        - We may not overwrite or clean away what a source sent us
        - The regulator asks which system supplied each value and when
      cues: [audit, traceab, provenance, regulator, supplied, lineage]
      depends: [Star schema (Kimball), One big table, 'Normalised warehouse (Inmon, 3NF)', Source-shaped tables with views]
    - says:
        - Shared entities must be defined once for all reports
        - We cannot copy customer attributes into every table
        - Sales and finance must slice by the same conformed dimensions
      cues: [defined once, conformed, copy, single definition]
      fails: [One big table, Source-shaped tables with views]
    - says:
        - Queries must need no joins at all
        - Our dashboard engine cannot join tables
        - Each report has to read from a single flat table
      cues: [no joins, cannot join, flat table, single table]
      fails: [Star schema (Kimball), Data Vault, 'Normalised warehouse (Inmon, 3NF)', Source-shaped tables with views]
    - says:
        - First reports must ship within weeks
        - We cannot spend months agreeing an enterprise-wide model
        - Two analysts with no modelling specialist must deliver this quarter
      cues: [weeks, months, this quarter, specialist]
      fails: [Data Vault, 'Normalised warehouse (Inmon, 3NF)']

- topic: Reporting and read models
  type: data_model
  asks:
    - How should we serve reporting queries apart from the transactional model?
    - Heavy reports and summary screens slow the app for everybody, so where should they read from?
    - Should we precompute denormalised views for lists and totals?
    - Introduce a read model for operational reports
    - Checkout times out whenever finance runs the month-end export against production. Where should those queries go?
    - The overview page runs COUNT and SUM over millions of rows on every load. How should we produce those figures?
    - Our admin list joins nine tables just to sort and filter, and takes twenty seconds. What should it read from?
    - One summary screen needs data from three services, and we stitch it together on each request. Should we prepare it beforehand?
    - Customers want up-to-date monthly totals in the app, but calculating them competes with live writes. How do we separate the two?
  criteria:
    Freshness: How current are the figures?
    Query speed: How quickly do the heavy reads return?
    Isolation: How well does it protect transactions from reporting load?
    Simplicity: How little is there to build and keep in step?
  options:
    - name: Read replica for reporting
      aliases: [Reports on a read replica, read replica, reporting replica, reporting database]
      what: Reports run against a replicated copy of the operational schema.
      fits: The queries are acceptable as they are, but must stop competing with writes.
      misfits: The schema itself makes them slow, or they span several databases.
    - name: Materialised views
      aliases: [materialized views, summary tables, rollup tables]
      what: Query results stored in the same database and refreshed periodically.
      fits: A few known aggregates are expensive and may be slightly out of date.
      misfits: Figures must be current, or refreshing them overloads the database.
    - name: CQRS read model (event-fed projections)
      aliases: [Event-fed read model, CQRS, projections, denormalised read store]
      what: A separate store shaped for each screen and updated from events.
      fits: Views combine several services' data and must be fast and nearly current.
      misfits: The team cannot justify handling lag, duplicates and rebuilds.
    - name: Data warehouse fed by ETL or CDC
      aliases: [Copy to a data warehouse, data warehouse, ETL to warehouse, OLAP store]
      what: Pipelines load the data into an analytical store where reports are run.
      fits: Reports are ad hoc, historical and drawn from many systems.
      misfits: Users expect to see a change that they have just made.
    - name: Query the live tables
      aliases: [direct queries, indexes and plain views]
      what: Reports read the operational tables, helped by indexes and tuned SQL.
      fits: Data is modest and figures must be exactly current.
      misfits: Long scans compete with transactions as the data grows.
    - name: Totals updated in the same transaction
      aliases: [counter cache, trigger-maintained aggregates, indexed views]
      what: Each write also updates the stored counts or summary rows that it affects.
      fits: A few totals are read constantly and must always be exact.
      misfits: Writers contend for the same summary rows, or reports change often.
  must_haves:
    - says:
        - Figures must reflect every committed change at once
        - Reports may never be stale
        - We may not show totals from the last refresh
        - A payment must appear in the balance as soon as it is saved
      cues: [stale, at once, immediately, up to date, strongly consistent, refresh, as soon as, lag]
      fails: [Materialised views, CQRS read model (event-fed projections), Data warehouse fed by ETL or CDC]
      depends: [Read replica for reporting]
    - says:
        - Reports must put no load on the primary database
        - Reporting must not slow down transactions
        - The DBAs have refused analytical queries on the main server
        - Checkout must be unaffected when finance runs month-end reports
      cues: [no load, primary, slow down, production database, OLTP, main server, unaffected]
      fails: [Query the live tables, Totals updated in the same transaction]
      depends: [Materialised views]
    - says:
        - Reports must combine data from several services
        - One view must span multiple databases
        - We cannot get the figures from any one database
        - One report joins orders, billing and CRM records from separate systems
      cues: [several services, multiple services, multiple databases, across services, cross-service, separate systems, any one database]
      fails: [Read replica for reporting, Query the live tables, Totals updated in the same transaction]
      depends: [Materialised views]
    - says:
        - No second database may be added
        - We cannot run another data store or a pipeline to feed it
        - Everything has to stay on the one database server that we have
      cues: [second database, another data store, one database server, new infrastructure]
      fails: [Read replica for reporting, Data warehouse fed by ETL or CDC]
      depends: [CQRS read model (event-fed projections)]
